package dev.reins.engine.shared;

/** Why the halt flag is set. Several can hold at once. */
public enum HaltCause {
    PANIC(1),
    STALL(2),
    GUARDIAN_LOST(4),
    BUDGET(8),
    TARGET_GONE(16),
    FAULT(32);

    private final int bit;

    HaltCause(int bit) {
        this.bit = bit;
    }

    int bit() {
        return bit;
    }

    public boolean isIn(long haltWord) {
        return (haltWord & bit) != 0;
    }
}
