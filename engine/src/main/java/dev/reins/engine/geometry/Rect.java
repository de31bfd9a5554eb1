package dev.reins.engine.geometry;

public record Rect(int x, int y, int width, int height) {
    /** The rectangle of one pixel. */
    public static Rect at(Point point) {
        return new Rect(point.x(), point.y(), 1, 1);
    }

    public boolean contains(Point point) {
        return point.x() >= x && point.x() < x + width && point.y() >= y && point.y() < y + height;
    }

    public Point centre() {
        return new Point(x + width / 2, y + height / 2);
    }

    /** The pixel inside this rectangle that is closest to the point. */
    public Point nearest(Point point) {
        return new Point(Math.clamp(point.x(), x, x + width - 1), Math.clamp(point.y(), y, y + height - 1));
    }
}
