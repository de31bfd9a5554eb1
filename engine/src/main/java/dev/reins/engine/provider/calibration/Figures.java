package dev.reins.engine.provider.calibration;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.reins.engine.calibration.Calibration;
import dev.reins.engine.calibration.Pitch;
import dev.reins.engine.calibration.Response;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A calibration, as {@code run} and {@code read} give it.
 *
 * @param pitchRatio vertical degrees a count over horizontal ones; 0 if the game cannot look up
 * @param pitchInverted whether pushing the mouse forward looks down
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Figures(
        double countsPerTurn,
        double fovDegrees,
        boolean linear,
        double confidence,
        Pitch.Kind pitch,
        double pitchRatio,
        boolean pitchInverted,
        List<Response.Speed> speeds,
        boolean saved,
        boolean stale,
        @Nullable String staleBecause) {

    static Figures of(Calibration calibration, boolean saved, @Nullable String staleBecause) {
        return new Figures(
                rounded(calibration.countsPerTurn(), 2),
                rounded(calibration.fovDegrees(), 2),
                calibration.linear(),
                rounded(calibration.confidence(), 2),
                calibration.pitch().kind(),
                rounded(Math.abs(calibration.pitch().ratio()), 3),
                calibration.pitch().ratio() < 0,
                calibration.response().speeds().stream()
                        .map(speed -> new Response.Speed(
                                rounded(speed.countsPerSecond(), 1), rounded(speed.degreesPerCount(), 7)))
                        .toList(),
                saved,
                staleBecause != null,
                staleBecause);
    }

    static double rounded(double value, int places) {
        double scale = Math.pow(10, places);
        return Math.round(value * scale) / scale;
    }
}
