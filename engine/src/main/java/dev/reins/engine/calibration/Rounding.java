package dev.reins.engine.calibration;

import dev.reins.engine.calibration.vision.Picture;

/**
 * Finds what a count is worth in a game that rounds each reading of the mouse down, as Doom does. Two strokes of one
 * duration are read equally often and lose alike, whatever their length. So strides and far shorter strokes differ by
 * exactly the worth of the counts between them, and nothing need be known of how often the game reads.
 */
final class Rounding {
    private static final int STROKES = 12;

    /** Shares of a stride. The strokes differ, so that every fraction is rounded away as often as any other. */
    private static final double SHORTEST = 0.02;

    private static final double LONGEST = 0.05;

    private Rounding() {}

    static double wholeGain(Trial trial, Stroke stride, Circle.Solution circle) {
        double strideGain = circle.speed().degreesPerCount();
        if (stride.dx() * SHORTEST < 1) {
            return strideGain;
        }
        int way = trial.wayHome();
        Picture before = trial.current;
        int counts = 0;
        for (int i = 1; i <= STROKES; i++) {
            int length = (int) Math.round(stride.dx() * (SHORTEST + (LONGEST - SHORTEST) * i / STROKES));
            trial.film(
                    new Stroke(way * length, 0, stride.millis()),
                    i < STROKES ? trial.quietMillis() : trial.sureMillis());
            counts += length;
        }
        double degrees = trial.degreesSince(before, way) / (1 - circle.droppedShare());
        int strideCounts = STROKES * stride.dx();
        return Math.max(strideGain, (strideCounts * strideGain - degrees) / (strideCounts - counts));
    }
}
