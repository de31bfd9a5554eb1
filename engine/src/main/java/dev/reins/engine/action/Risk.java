package dev.reins.engine.action;

/** What an action can do, from least to most. */
public enum Risk {
    /** Changes nothing. */
    READ,
    /** Only takes authority away. It is never limited. */
    STOP,
    WRITE,
    DESTRUCTIVE,
    /** Widens what agents may do. */
    PRIVILEGED;

    /** Whether a panic cancels its jobs. */
    public boolean hasEffects() {
        return this != READ && this != STOP;
    }
}
