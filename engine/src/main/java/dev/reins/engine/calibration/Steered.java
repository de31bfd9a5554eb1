package dev.reins.engine.calibration;

import dev.reins.engine.calibration.vision.Turn;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a turn went.
 *
 * @param asked what it set out to turn
 * @param measured what the pictures show; null if they could not say, and then {@code doubt} says why
 * @param yawFactor how far the first stroke went, over how far it should have; null if that could not be told
 * @param carry what whole counts could not express, for the next turn to make up
 * @param pitch the camera's degrees above the horizon at the end
 */
public record Steered(
        Turn asked,
        @Nullable Turn measured,
        @Nullable Doubt doubt,
        List<Stroke> strokes,
        @Nullable Double yawFactor,
        Turn carry,
        double pitch) {

    private static final double NOTABLE_DEGREES = 1;

    /** Whether the camera was seen to end well away from where it was sent. */
    public boolean fellShort() {
        return measured != null && measured.minus(asked).size() > NOTABLE_DEGREES;
    }

    /** Why a turn could not be measured. */
    public enum Doubt {
        DRY_RUN("nothing is sent in a dry run"),
        NO_PICTURE("the window could not be captured"),
        PLAYER_MOVING("the player was moving"),
        RESTLESS("the picture did not come to rest"),
        LOST("the picture could not be followed"),
        ZOOMED("the view was zoomed, or something close filled it");

        private final String explanation;

        Doubt(String explanation) {
            this.explanation = explanation;
        }

        public String explanation() {
            return explanation;
        }
    }
}
