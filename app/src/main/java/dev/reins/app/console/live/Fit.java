package dev.reins.app.console.live;

import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.geometry.Region;
import javafx.scene.shape.Rectangle;

/** Where a window's picture lies in the view, and the way between the two. */
record Fit(double left, double top, double width, double height, int windowWidth, int windowHeight) {
    static final Fit NONE = new Fit(0, 0, 0, 0, 1, 1);

    /** As large as the room allows, in the middle of it, on whole pixels. */
    static Fit of(int windowWidth, int windowHeight, double roomWidth, double roomHeight) {
        double scale = Math.min(Math.floor(roomWidth) / windowWidth, Math.floor(roomHeight) / windowHeight);
        double width = Math.rint(windowWidth * scale);
        double height = Math.rint(windowHeight * scale);
        return new Fit(
                Math.floor((roomWidth - width) / 2),
                Math.floor((roomHeight - height) / 2),
                width,
                height,
                windowWidth,
                windowHeight);
    }

    boolean contains(double x, double y) {
        return x >= left && x < left + width && y >= top && y < top + height;
    }

    /** The window's pixel that is nearest to a spot in the view. */
    Point pointAt(double x, double y) {
        return nearest(new Point((int) ((x - left) * windowWidth / width), (int) ((y - top) * windowHeight / height)));
    }

    Point nearest(Point point) {
        return new Rect(0, 0, windowWidth, windowHeight).nearest(point);
    }

    double x(Point point) {
        return left + (point.x() + 0.5) * width / windowWidth;
    }

    double y(Point point) {
        return top + (point.y() + 0.5) * height / windowHeight;
    }

    /** The pixels from one corner to the other, with both. */
    Region between(Point one, Point other) {
        return new Region(
                (double) Math.min(one.x(), other.x()) / windowWidth,
                (double) Math.min(one.y(), other.y()) / windowHeight,
                (Math.abs(one.x() - other.x()) + 1.0) / windowWidth,
                (Math.abs(one.y() - other.y()) + 1.0) / windowHeight);
    }

    void place(Rectangle shape, Region region) {
        shape.setX(Math.rint(left + region.x() * width));
        shape.setY(Math.rint(top + region.y() * height));
        shape.setWidth(Math.rint(region.width() * width));
        shape.setHeight(Math.rint(region.height() * height));
    }
}
