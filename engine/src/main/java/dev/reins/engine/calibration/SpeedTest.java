package dev.reins.engine.calibration;

import dev.reins.engine.calibration.vision.Picture;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Measures a count's worth at several speeds, now that the pictures give true angles, and tells why it differs. */
final class SpeedTest {
    /** Under the thresholds at which games start to accelerate: 4 counts for each of 30 frames a second. */
    private static final double CREEP_COUNTS_PER_SECOND = 120;

    private static final double CREEP_SHARE_OF_STRIDE_SPEED = 0.04;
    private static final int CREEP_MILLIS = 1000;
    private static final int LONG_CREEP_MILLIS = 4000;
    private static final double[] SHARES_OF_STRIDE_SPEED = {0.08, 0.2, 0.5};
    private static final int BRISK_MILLIS = 500;
    private static final double SAME_GAIN = 0.006;
    private static final double NO_DROPS = 0.002;
    private static final double MOST_DROPPED_SHARE = 0.25;

    /** A game that rounds each reading down loses up to a count a frame, however fast the mouse moves. */
    private static final double MOST_ROUNDING_COUNTS_PER_SECOND = 90;

    /** At a low frame rate, acceleration past a threshold looks just like rounding, but takes more from a creep. */
    private static final double MOST_ROUNDED_SHARE = 0.3;

    private static final double ROUNDING_FITS = 0.012;

    record Result(Response response, double degreesPerCount, boolean linear) {}

    private final Trial trial;
    private final Stroke stride;
    private final Circle.Solution circle;
    private final Response.Speed fast;

    SpeedTest(Trial trial, Stroke stride, Circle.Solution circle) {
        this.trial = trial;
        this.stride = stride;
        this.circle = circle;
        fast = circle.speed();
    }

    Result run() {
        double creepRate = Math.min(CREEP_COUNTS_PER_SECOND, fast.countsPerSecond() * CREEP_SHARE_OF_STRIDE_SPEED);
        Response.Speed creep = measure(creepRate, CREEP_MILLIS);
        var brisk = new ArrayList<Response.Speed>();
        for (double share : SHARES_OF_STRIDE_SPEED) {
            trial.progress.reached(Progress.Phase.SPEEDS, (brisk.size() + 1.0) / (SHARES_OF_STRIDE_SPEED.length + 3));
            brisk.add(measureFairly(share));
        }
        if (Math.abs(shortfallOf(creep)) < SAME_GAIN && usualMiss(brisk, 0) < SAME_GAIN) {
            Response.Speed exact = circle.droppedShare() < NO_DROPS ? Laps.refine(trial, stride, fast) : fast;
            return new Result(new Response(List.of(exact)), exact.degreesPerCount(), true);
        }
        if (onlyLoses(creep, brisk)) {
            return rounded(creep, brisk);
        }
        // The longer one is finer, unless a late frame gathered its counts and acceleration added to them.
        Response.Speed again = measure(creepRate, LONG_CREEP_MILLIS);
        if (couldBeRounded(again)) {
            // A busy spell after a calm full turn drops counts that nothing so far allows for.
            List<Response.Speed> calmer = Arrays.stream(SHARES_OF_STRIDE_SPEED)
                    .mapToObj(this::measureFairly)
                    .toList();
            if (onlyLoses(again, calmer)) {
                return rounded(again, calmer);
            }
        }
        Response.Speed slow = again.degreesPerCount() / creep.degreesPerCount() < 1 + 2 * SAME_GAIN ? again : creep;
        return new Result(responseOf(slow, brisk), slow.degreesPerCount(), false);
    }

    private Result rounded(Response.Speed creep, List<Response.Speed> brisk) {
        return new Result(responseOf(creep, brisk), Rounding.wholeGain(trial, stride, circle), true);
    }

    /** Whether rounding, and the chance drops that the full turn showed, explain the speeds with no acceleration. */
    private boolean onlyLoses(Response.Speed creep, List<Response.Speed> brisk) {
        return couldBeRounded(creep) && usualMiss(brisk, lostPerSecondAt(creep)) < chanceMiss();
    }

    private boolean couldBeRounded(Response.Speed creep) {
        return shortfallOf(creep) > -chanceMiss()
                && shortfallOf(creep) < MOST_ROUNDED_SHARE
                && lostPerSecondAt(creep) < MOST_ROUNDING_COUNTS_PER_SECOND;
    }

    private double lostPerSecondAt(Response.Speed speed) {
        return shortfallOf(speed) * speed.countsPerSecond();
    }

    private double chanceMiss() {
        return ROUNDING_FITS + 2 * circle.droppedShare();
    }

    /** How far the speeds are from those of a mouse that loses counts at a steady rate. */
    private double usualMiss(List<Response.Speed> speeds, double lostPerSecond) {
        return Trial.median(speeds.stream()
                .mapToDouble(speed -> Math.abs(shortfallOf(speed)
                        - lostPerSecond * (1 / speed.countsPerSecond() - 1 / fast.countsPerSecond()))));
    }

    private double shortfallOf(Response.Speed speed) {
        return 1 - speed.degreesPerCount() / fast.degreesPerCount();
    }

    private Response responseOf(Response.Speed slow, List<Response.Speed> brisk) {
        return new Response(Stream.concat(brisk.stream(), Stream.of(slow, fast)).toList());
    }

    /** A small shortfall may be counts that a busy game dropped, which would not happen the same way twice. */
    private Response.Speed measureFairly(double shareOfStrideSpeed) {
        double countsPerSecond = shareOfStrideSpeed * fast.countsPerSecond();
        Response.Speed first = measure(countsPerSecond, BRISK_MILLIS);
        if (shortfallOf(first) < SAME_GAIN || shortfallOf(first) > MOST_DROPPED_SHARE) {
            return first;
        }
        Response.Speed second = measure(countsPerSecond, BRISK_MILLIS);
        return second.degreesPerCount() > first.degreesPerCount() ? second : first;
    }

    private Response.Speed measure(double countsPerSecond, int mostMillis) {
        int counts = (int) Math.ceil(Math.min(countsPerSecond * mostMillis / 1000, stride.dx()));
        int way = trial.wayHome();
        Picture before = trial.current;
        Stroke sent = trial.move(
                        new Stroke(way * counts, 0, (int) (counts * 1000 / countsPerSecond)), trial.sureMillis())
                .sent();
        return new Response.Speed(counts * 1000.0 / sent.millis(), trial.degreesSince(before, way) / counts);
    }
}
