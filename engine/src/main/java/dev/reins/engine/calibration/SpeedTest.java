package dev.reins.engine.calibration;

import dev.reins.engine.calibration.vision.Alignment;
import dev.reins.engine.calibration.vision.Guesses;
import dev.reins.engine.calibration.vision.Motion;
import dev.reins.engine.calibration.vision.Picture;
import dev.reins.engine.calibration.vision.Turn;
import dev.reins.engine.calibration.vision.Unknown;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Measures a count's worth at several speeds, now that the pictures give true angles. */
final class SpeedTest {
    /** Under the thresholds at which games start to accelerate: 4 counts for each of 30 frames a second. */
    private static final double CREEP_COUNTS_PER_SECOND = 120;

    private static final int CREEP_MILLIS = 1000;
    private static final int LONG_CREEP_MILLIS = 4000;
    private static final double[] SHARES_OF_STRIDE_SPEED = {0.15, 0.4, 1.6};
    private static final int BRISK_MILLIS = 500;
    private static final double SAME_GAIN = 0.006;
    private static final double MOST_DROPPED_SHARE = 0.25;

    /** A game that rounds each reading down loses up to a count a frame, however fast the mouse moves. */
    private static final double MOST_ROUNDING_COUNTS_PER_SECOND = 70;

    /** A stroke begins and ends in the middle of a frame, so the game reads it about once more than its length says. */
    private static final double EXTRA_READING_MILLIS = 25;

    private static final double ROUNDING_FITS = 0.012;

    record Result(Response response, double degreesPerCount, boolean linear) {}

    /** A mouse with no acceleration, which loses counts at a steady rate. */
    private record Line(double degreesPerCount, double lostPerSecond) {
        static Line through(Response.Speed slow, Response.Speed fast) {
            double slope = (fast.degreesPerSecond() - slow.degreesPerSecond())
                    / (fast.countsPerSecond() - slow.countsPerSecond());
            return new Line(slope, slow.countsPerSecond() - slow.degreesPerSecond() / slope);
        }

        double misses(Response.Speed speed) {
            return Math.abs(degreesPerCount * (speed.countsPerSecond() - lostPerSecond) / speed.degreesPerSecond() - 1);
        }

        double usuallyMisses(List<Response.Speed> speeds) {
            return Trial.median(speeds.stream().mapToDouble(this::misses));
        }
    }

    private SpeedTest() {}

    static Result run(Trial trial, Response.Speed stride, int strideMillis) {
        double creepRate = Math.min(CREEP_COUNTS_PER_SECOND, stride.countsPerSecond() / 12);
        Response.Speed creep = measure(trial, stride, creepRate, CREEP_MILLIS);
        var brisk = new ArrayList<Response.Speed>();
        for (double share : SHARES_OF_STRIDE_SPEED) {
            trial.progress.reached(Progress.Phase.SPEEDS, (brisk.size() + 1.0) / (SHARES_OF_STRIDE_SPEED.length + 1));
            brisk.add(measureFairly(trial, stride, share * stride.countsPerSecond()));
        }
        var steady = new Line(stride.degreesPerCount(), 0);
        if (steady.misses(creep) < SAME_GAIN && steady.usuallyMisses(brisk) < SAME_GAIN) {
            return new Result(new Response(List.of(stride)), stride.degreesPerCount(), true);
        }
        // The longer one is finer, unless a late frame gathered its counts and acceleration added to them.
        Response.Speed again = measure(trial, stride, creepRate, LONG_CREEP_MILLIS);
        Response.Speed slow = again.degreesPerCount() / creep.degreesPerCount() < 1 + 2 * SAME_GAIN ? again : creep;
        var response = new Response(
                Stream.concat(brisk.stream(), Stream.of(slow, stride)).toList());

        double spread = strideMillis / (strideMillis + EXTRA_READING_MILLIS);
        Line rounding =
                Line.through(slow, new Response.Speed(stride.countsPerSecond() * spread, stride.degreesPerCount()));
        return Math.abs(rounding.lostPerSecond) < MOST_ROUNDING_COUNTS_PER_SECOND
                        && rounding.usuallyMisses(brisk) < ROUNDING_FITS
                ? new Result(response, rounding.degreesPerCount, true)
                : new Result(response, slow.degreesPerCount(), false);
    }

    /** A small shortfall may be counts that a busy game dropped, which would not happen the same way twice. */
    private static Response.Speed measureFairly(Trial trial, Response.Speed stride, double countsPerSecond) {
        Response.Speed first = measure(trial, stride, countsPerSecond, BRISK_MILLIS);
        double shortfall = 1 - first.degreesPerCount() / stride.degreesPerCount();
        if (shortfall < SAME_GAIN || shortfall > MOST_DROPPED_SHARE) {
            return first;
        }
        Response.Speed second = measure(trial, stride, countsPerSecond, BRISK_MILLIS);
        return second.degreesPerCount() > first.degreesPerCount() ? second : first;
    }

    private static Response.Speed measure(Trial trial, Response.Speed stride, double countsPerSecond, int mostMillis) {
        double fieldOfView = trial.fieldOfView();
        int counts = (int)
                Math.ceil(Math.min(countsPerSecond * mostMillis / 1000, fieldOfView / 4 / stride.degreesPerCount()));
        int way = trial.wayHome();
        Picture before = trial.current;
        Stroke sent = trial.move(
                        new Stroke(way * counts, 0, (int) (counts * 1000 / countsPerSecond)), trial.sureMillis())
                .sent();
        if (trial.aligner.isStill(before, trial.current)) {
            trial.catchUp(before);
        }
        List<Motion> guesses = Guesses.along(trial.atRest(), new Turn(way, 0), 0, 0.65 * fieldOfView);
        Turn turn = trial.aligner
                .align(before, trial.current, guesses, Set.of(Unknown.YAW, Unknown.TILT))
                .map(Alignment::turn)
                .filter(found -> found.yaw() * way > 0.01)
                .orElseThrow(
                        () -> Trial.failure(
                                "The camera could not be followed at every speed. Face something with detail in it, and calibrate again."));
        trial.turned(turn);
        return new Response.Speed(counts * 1000.0 / sent.millis(), Math.abs(turn.yaw()) / counts);
    }
}
