package dev.reins.engine.calibration;

import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * How far a count turns the camera, at each speed of the mouse.
 *
 * @param speeds slowest first; one alone means that speed makes no difference
 */
public record Response(List<Speed> speeds) {

    public record Speed(double countsPerSecond, double degreesPerCount) {
        public Speed {
            if (!(countsPerSecond > 0 && degreesPerCount > 0 && Double.isFinite(degreesPerCount))) {
                throw new IllegalArgumentException("a speed's figures must be above 0");
            }
        }

        double degreesPerSecond() {
            return countsPerSecond * degreesPerCount;
        }
    }

    public Response {
        speeds = speeds.stream()
                .sorted(Comparator.comparingDouble(Speed::countsPerSecond))
                .toList();
        if (speeds.isEmpty()) {
            throw new IllegalArgumentException("it must hold at least one speed");
        }
    }

    boolean dependsOnSpeed() {
        return speeds.size() > 1;
    }

    double degreesFor(double counts, int millis) {
        return counts * gainAt(Math.abs(counts) * 1000 / millis, Speed::countsPerSecond, Speed::degreesPerSecond);
    }

    double countsFor(double degrees, int millis) {
        return degrees * gainAt(Math.abs(degrees) * 1000 / millis, Speed::degreesPerSecond, Speed::countsPerSecond);
    }

    Response scaledBy(double factor) {
        return new Response(speeds.stream()
                .map(speed -> new Speed(speed.countsPerSecond, speed.degreesPerCount * factor))
                .toList());
    }

    /** Rates are joined by straight lines, which is exact on each side of a threshold. Beyond the ends the gain stays. */
    private double gainAt(double rate, ToDoubleFunction<Speed> in, ToDoubleFunction<Speed> out) {
        Speed below = speeds.getFirst();
        for (Speed above : speeds) {
            double from = in.applyAsDouble(below);
            double to = in.applyAsDouble(above);
            if (rate > from && rate <= to) {
                double share = (rate - from) / (to - from);
                return (out.applyAsDouble(below) * (1 - share) + out.applyAsDouble(above) * share) / rate;
            }
            below = above;
        }
        Speed nearest = rate <= in.applyAsDouble(speeds.getFirst()) ? speeds.getFirst() : speeds.getLast();
        return out.applyAsDouble(nearest) / in.applyAsDouble(nearest);
    }
}
