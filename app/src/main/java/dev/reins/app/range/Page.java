package dev.reins.app.range;

import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;

/** The shop's page, scaled to fit a window and centred in it. */
record Page(int windowWidth, int windowHeight) {

    double scale() {
        return Math.min(windowWidth / (double) Shop.PAGE_WIDTH, windowHeight / (double) Shop.PAGE_HEIGHT);
    }

    double left() {
        return (windowWidth - Shop.PAGE_WIDTH * scale()) / 2;
    }

    double top() {
        return (windowHeight - Shop.PAGE_HEIGHT * scale()) / 2;
    }

    Point fromWindow(int x, int y) {
        return new Point((int) ((x - left()) / scale()), (int) ((y - top()) / scale()));
    }

    Rect inWindow(Rect area) {
        return new Rect(
                (int) Math.round(left() + area.x() * scale()),
                (int) Math.round(top() + area.y() * scale()),
                (int) Math.round(area.width() * scale()),
                (int) Math.round(area.height() * scale()));
    }
}
