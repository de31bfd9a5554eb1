package dev.reins.engine.calibration;

import dev.reins.engine.calibration.vision.Picture;
import dev.reins.engine.calibration.vision.Turn;
import java.util.Comparator;
import java.util.stream.IntStream;

/** Refines the gain of a mouse that loses nothing, by several more turns in one stroke, which share out the error. */
final class Laps {
    private static final int MOST_LAPS = 3;
    private static final int MOST_MILLIS = 3000;

    /** The first turn is right to within this, so a wider gap means that the game dropped counts. */
    private static final double MOST_DEGREES_A_LAP = 0.02;

    private Laps() {}

    static Response.Speed refine(Trial trial, Stroke stride, Response.Speed found) {
        double countsPerTurn = 360 / found.degreesPerCount();
        double lapMillis = countsPerTurn / stride.dx() * stride.millis();
        // Whole counts that end nearest to the first picture leave the least to measure.
        return IntStream.rangeClosed(2, MOST_LAPS)
                .filter(laps -> laps * lapMillis <= MOST_MILLIS)
                .boxed()
                .min(Comparator.comparingDouble(laps -> Math.abs(Math.IEEEremainder(laps * countsPerTurn, 1)) / laps))
                .map(laps -> run(trial, found, laps, (int) (laps * lapMillis)))
                .orElse(found);
    }

    private static Response.Speed run(Trial trial, Response.Speed found, int laps, int millis) {
        int counts = (int) Math.round(laps * 360 / found.degreesPerCount());
        Picture before = trial.current;
        trial.move(new Stroke(counts, 0, millis), trial.sureMillis());
        trial.cameFullCircle(counts);
        // A late frame of so quick a turn could be anywhere.
        trial.awaitLateFrames();
        double expected = counts * found.degreesPerCount() - laps * 360;
        Turn gap = trial.findAgain(before, 0.6 * trial.fieldOfView()).turn();
        trial.turned(gap);
        return Math.abs(gap.yaw() - expected) > laps * MOST_DEGREES_A_LAP
                ? found
                : new Response.Speed(found.countsPerSecond(), (laps * 360 + gap.yaw()) / counts);
    }
}
