package dev.reins.engine.provider.screen;

import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.sight.Scaling;
import java.math.BigDecimal;

/**
 * The one way between an image's pixels and the window's. The executor adds the window's place on the screen at the
 * moment when it sends, so a move needs nothing here.
 *
 * @param window the client area, at the origin, as large as it was when captured
 * @param shown the part of it that the image shows
 * @param image the image, at the origin
 */
record Transform(Rect window, Rect shown, Rect image) {
    /** For a caller that has no observation, whose coordinates are the window's own. */
    static Transform identity(Rect window) {
        return new Transform(window, window, window);
    }

    boolean isWhole() {
        return shown.equals(window);
    }

    /** Image pixels for each pixel of the window. */
    double scale() {
        return (double) image.width() / shown.width();
    }

    /** A spot between pixels: the first one's centre is at 0.5. */
    record Spot(double x, double y) {}

    /** Where the centre of an image's pixel was in the window. */
    Spot toWindow(double x, double y) {
        if (x < -0.5 || y < -0.5 || x >= image.width() || y >= image.height()) {
            throw outside("The point " + plain(x) + ", " + plain(y));
        }
        return new Spot(
                shown.x() + (Math.min(x, image.width() - 1) + 0.5) * shown.width() / image.width(),
                shown.y() + (Math.min(y, image.height() - 1) + 0.5) * shown.height() / image.height());
    }

    /** The pixel at the same share of the window, which may have been resized since. */
    Point toWindow(double x, double y, Rect windowNow) {
        Spot spot = toWindow(x, y);
        return windowNow.nearest(new Point((int) (spot.x() * windowNow.width() / window.width()), (int)
                (spot.y() * windowNow.height() / window.height())));
    }

    Rect toWindow(Rect box) {
        if (!image.encloses(box)) {
            throw outside("The box of " + box.width() + " by " + box.height() + " at " + box.x() + ", " + box.y());
        }
        return Scaling.cover(box, image, shown).moved(shown.x(), shown.y());
    }

    Rect toImage(Rect box) {
        return Scaling.cover(box.intersection(shown).moved(-shown.x(), -shown.y()), shown, image);
    }

    private Refusal outside(String what) {
        return new Refusal(
                Code.OUT_OF_BOUNDS,
                what + " is not within the image, which is " + image.width() + " by " + image.height() + " pixels.");
    }

    private static String plain(double coordinate) {
        return BigDecimal.valueOf(coordinate).stripTrailingZeros().toPlainString();
    }
}
