package dev.reins.engine.provider.calibration;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.reins.engine.calibration.Steered;
import dev.reins.engine.calibration.Stroke;
import dev.reins.engine.calibration.vision.Turn;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What {@code turn} and {@code look_at} answer. */
@JsonInclude(JsonInclude.Include.NON_NULL)
record TurnReceipt(
        Angles asked,
        @Nullable Angles measured,
        @Nullable String notMeasured,
        int corrections,
        long dx,
        long dy,
        long elapsedMs,
        boolean dryRun,
        @Nullable String notice) {
    private static final String FELL_SHORT =
            "The camera did not turn as asked. It may be locked, as in a menu or after death, or at its limit of pitch.";

    record Angles(double yaw, double pitch) {
        static Angles of(Turn turn) {
            return new Angles(Figures.rounded(turn.yaw(), 2), Figures.rounded(turn.pitch(), 2));
        }
    }

    static TurnReceipt of(Steered steered, long elapsedMs, Optional<String> news) {
        Turn measured = steered.measured();
        Steered.Doubt doubt = steered.doubt();
        return new TurnReceipt(
                Angles.of(steered.asked()),
                measured == null ? null : Angles.of(measured),
                doubt == null ? null : doubt.explanation(),
                steered.strokes().size() - 1,
                steered.strokes().stream().mapToLong(Stroke::dx).sum(),
                steered.strokes().stream().mapToLong(Stroke::dy).sum(),
                elapsedMs,
                doubt == Steered.Doubt.DRY_RUN,
                news.orElse(steered.fellShort() ? FELL_SHORT : null));
    }
}
