package dev.reins.app.console.timeline.model;

/** How fast the camera is turning, in counts a second, right and down. */
public record Glance(long right, long down) {
    private static final long WINDOW_NANOS = 100_000_000;

    public static Glance at(Timeline timeline, long nanos) {
        return new Glance(rate(timeline.lookRight(), nanos), rate(timeline.lookDown(), nanos));
    }

    public double speed() {
        return Math.hypot((double) right, (double) down);
    }

    /** From 0 to 1, on a scale that shows a slow pan as well as a flick. */
    public double strength() {
        return Math.min(1, Math.log1p(speed() / 10) / Math.log1p(1000));
    }

    private static long rate(Series series, long nanos) {
        return series.sum(nanos - WINDOW_NANOS, nanos + 1) * (1_000_000_000 / WINDOW_NANOS);
    }
}
