package dev.reins.engine.calibration;

/**
 * What vertical mouse motion does.
 *
 * @param ratio its degrees a count over the horizontal ones: negative if pushing the mouse forward looks down, and 0
 *     if it cannot look up at all
 */
public record Pitch(Kind kind, double ratio) {

    public enum Kind {
        ROTATES,
        /** The picture slides up and down, as in older engines. */
        SHEARS,
        NONE,
        /** It moves the player, so Reins never sends any when it aims. */
        WALKS
    }

    static Pitch without(Kind kind) {
        return new Pitch(kind, 0);
    }

    public boolean canLookUp() {
        return ratio != 0;
    }
}
