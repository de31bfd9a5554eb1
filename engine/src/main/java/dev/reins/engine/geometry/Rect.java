package dev.reins.engine.geometry;

public record Rect(int x, int y, int width, int height) {
    /** The rectangle of one pixel. */
    public static Rect at(Point point) {
        return new Rect(point.x(), point.y(), 1, 1);
    }

    public boolean contains(Point point) {
        return point.x() >= x && point.x() < x + width && point.y() >= y && point.y() < y + height;
    }

    public int right() {
        return x + width;
    }

    public int bottom() {
        return y + height;
    }

    public long area() {
        return (long) width * height;
    }

    /** The rectangle with these edges, the right and bottom ones just outside it. It is empty if they cross. */
    public static Rect between(int left, int top, int right, int bottom) {
        return new Rect(left, top, Math.max(0, right - left), Math.max(0, bottom - top));
    }

    public Rect intersection(Rect other) {
        return between(
                Math.max(x, other.x),
                Math.max(y, other.y),
                Math.min(right(), other.right()),
                Math.min(bottom(), other.bottom()));
    }

    public Rect union(Rect other) {
        return between(
                Math.min(x, other.x),
                Math.min(y, other.y),
                Math.max(right(), other.right()),
                Math.max(bottom(), other.bottom()));
    }

    /** From 0, for rectangles that do not meet, to 1, for the same one. */
    public double overlap(Rect other) {
        long shared = intersection(other).area();
        return shared == 0 ? 0 : (double) shared / (area() + other.area() - shared);
    }

    public boolean encloses(Rect other) {
        return other.x >= x && other.y >= y && other.right() <= right() && other.bottom() <= bottom();
    }

    /** Larger by these margins on each side; smaller for negative ones. */
    public Rect grown(int sideways, int upAndDown) {
        return between(x - sideways, y - upAndDown, right() + sideways, bottom() + upAndDown);
    }

    public Rect moved(int dx, int dy) {
        return new Rect(x + dx, y + dy, width, height);
    }

    public Point centre() {
        return new Point(x + width / 2, y + height / 2);
    }

    /** The pixel inside this rectangle that is closest to the point. */
    public Point nearest(Point point) {
        return new Point(Math.clamp(point.x(), x, x + width - 1), Math.clamp(point.y(), y, y + height - 1));
    }
}
