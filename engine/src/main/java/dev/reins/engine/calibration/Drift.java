package dev.reins.engine.calibration;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Tells, from turn after turn, when a calibration has stopped being true. One odd turn proves nothing. */
public final class Drift {
    private static final int TURNS_TO_GIVE_UP = 3;
    private static final double WIDE_DEGREES = 30;
    private static final double EXACT_TOLERANCE = 0.02;

    /** Acceleration depends on when the game happens to read the mouse. */
    private static final double ACCELERATED_TOLERANCE = 0.12;

    /** Below this the camera is locked, as in a menu, which says nothing about its sensitivity. */
    private static final double LEAST_FACTOR = 0.05;

    public sealed interface Finding {
        /** The game now turns this many times as far. */
        record Rescaled(double factor) implements Finding {}

        record Stale(String why) implements Finding {}

        /** A wide turn has gone as it should, so the trouble was a dark place or a zoom that has passed. */
        record HoldsAgain() implements Finding {}
    }

    private final List<Double> factors = new ArrayList<>();
    private int unfollowed;
    private boolean doubted;

    public Optional<Finding> note(Steered turn, Calibration calibration) {
        Optional<Finding> finding = judge(turn, calibration);
        finding.ifPresent(found -> doubted = found instanceof Finding.Stale);
        return finding;
    }

    private Optional<Finding> judge(Steered turn, Calibration calibration) {
        Steered.Doubt doubt = turn.doubt();
        if (doubt == Steered.Doubt.LOST || doubt == Steered.Doubt.ZOOMED) {
            return ++unfollowed == TURNS_TO_GIVE_UP
                    ? Optional.of(new Finding.Stale("in three turns running, " + doubt.explanation()))
                    : Optional.empty();
        }
        Double factor = turn.yawFactor();
        if (factor == null || factor < LEAST_FACTOR) {
            return Optional.empty();
        }
        unfollowed = 0;
        boolean exact = !calibration.response().dependsOnSpeed();
        double tolerance = exact ? EXACT_TOLERANCE : ACCELERATED_TOLERANCE;
        if (Math.abs(factor - 1) <= tolerance) {
            factors.clear();
            return doubted && Math.abs(turn.asked().yaw()) >= WIDE_DEGREES
                    ? Optional.of(new Finding.HoldsAgain())
                    : Optional.empty();
        }
        factors.add(factor);
        var seen = factors.stream().mapToDouble(each -> each).summaryStatistics();
        boolean agree = seen.getMax() / seen.getMin() - 1 <= tolerance;
        if (seen.getCount() < (exact && agree ? 2 : TURNS_TO_GIVE_UP)) {
            return Optional.empty();
        }
        factors.clear();
        return Optional.of(
                agree
                        ? new Finding.Rescaled(seen.getAverage())
                        : new Finding.Stale("three turns running missed, each by a different amount"));
    }
}
