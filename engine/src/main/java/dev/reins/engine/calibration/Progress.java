package dev.reins.engine.calibration;

/** Hears how a calibration is going, on the calibrating thread. */
public interface Progress {
    enum Phase {
        /** Proving that the picture responds, and finding a step that suits it. */
        PROBING,
        FULL_TURN,
        SPEEDS,
        PITCH,
        RETURNING
    }

    /** How alike the picture is to the full turn's first, after so many counts. It peaks where the circle closes. */
    record Sample(long counts, double correlation) {}

    /** {@code share} is of this phase, from 0 to 1. */
    void reached(Phase phase, double share);

    void sampled(Sample sample);
}
