package dev.reins.app.console.timeline.model;

import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;

/** Which stretch of time lies across how many pixels. */
public record Viewport(long fromNanos, long nanos, double width) {
    public static final long SHORTEST_NANOS = 1_000_000;
    public static final long LONGEST_NANOS = Duration.ofHours(24).toNanos();

    private static final long[] STEP_SECONDS = {
        1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 21_600, 86_400
    };
    private static final double LABEL_SPACING = 80;

    public Viewport {
        nanos = Math.clamp(nanos, SHORTEST_NANOS, LONGEST_NANOS);
        width = Math.max(1, width);
    }

    public long toNanos() {
        return fromNanos + nanos;
    }

    /** Far-off instants land just outside, where drawing is cheap. */
    public double xOf(long atNanos) {
        return Math.clamp(((double) atNanos - (double) fromNanos) * width / (double) nanos, -8, width + 8);
    }

    public long nanosAt(double x) {
        return fromNanos + Math.round(x * (double) nanos / width);
    }

    public Viewport withWidth(double pixels) {
        return new Viewport(fromNanos, nanos, pixels);
    }

    public Viewport startingAt(long atNanos) {
        return new Viewport(atNanos, nanos, width);
    }

    public Viewport centredOn(long atNanos) {
        return startingAt(atNanos - nanos / 2);
    }

    /** What is at {@code x} stays there. A factor above one shows more time. */
    public Viewport zoomed(double factor, double x) {
        long length = Math.clamp(Math.round((double) nanos * factor), SHORTEST_NANOS, LONGEST_NANOS);
        return new Viewport(nanosAt(x) - Math.round(x * (double) length / width), length, width);
    }

    public Viewport showing(Stretch stretch) {
        return new Viewport(0, stretch.nanos() + stretch.nanos() / 16, width)
                .centredOn(stretch.fromNanos() + stretch.nanos() / 2);
    }

    /** The round distance between two of the ruler's labels. */
    public long stepNanos() {
        double least = LABEL_SPACING * (double) nanos / width;
        return LongStream.concat(
                        LongStream.iterate(10_000, decade -> decade < 1_000_000_000, decade -> decade * 10)
                                .flatMap(decade -> LongStream.of(decade, 2 * decade, 5 * decade)),
                        Arrays.stream(STEP_SECONDS).map(TimeUnit.SECONDS::toNanos))
                .filter(step -> (double) step >= least)
                .findFirst()
                .orElse(LONGEST_NANOS);
    }
}
