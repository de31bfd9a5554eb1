package dev.reins.guardian;

import dev.reins.engine.shared.SharedState;

/** Tells a frozen core from a guardian that was itself kept waiting, or a machine that slept. */
final class StallWatch {
    /** A longer gap between two looks says nothing about the core, so only this much of it counts. */
    private static final long LONGEST_GAP_NANOS = 40_000_000;

    private long lastBeat;
    private long lastLookNanos;
    private long stillNanos;

    /** True once for each stall, at the look that finds it. */
    boolean findsStall(long heartbeat, boolean expected, long nowNanos) {
        boolean known = stillNanos >= SharedState.STALL_NANOS;
        stillNanos = expected && heartbeat == lastBeat
                ? stillNanos + Math.clamp(nowNanos - lastLookNanos, 0, LONGEST_GAP_NANOS)
                : 0;
        lastBeat = heartbeat;
        lastLookNanos = nowNanos;
        return !known && stillNanos >= SharedState.STALL_NANOS;
    }
}
