package dev.reins.engine.calibration;

/** Mouse counts right and down, at a steady speed. */
public record Stroke(int dx, int dy, int millis) {

    Stroke reversed() {
        return new Stroke(-dx, -dy, millis);
    }

    /** No faster than the limit allows. */
    Stroke within(int countsPerSecond) {
        return new Stroke(dx, dy, Math.max(millis, (int) Math.ceil(Math.hypot(dx, dy) * 1000 / countsPerSecond)));
    }

    boolean isEmpty() {
        return dx == 0 && dy == 0;
    }
}
