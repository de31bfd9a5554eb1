package dev.reins.app.console.shell;

import java.util.Arrays;
import java.util.Optional;

/** The rate and lateness of the latest ticks that had work to do. */
final class TickMeter {
    private static final int KEPT = 1024;

    private final long[] gaps = new long[KEPT];
    private final long[] lateness = new long[KEPT];
    private long count;
    private long lastNanos;

    /** @param hertz from the median gap, so the rests between actions do not count */
    record Reading(long hertz, double p99LateMillis) {}

    void add(long nanos, int lateNanos) {
        int slot = (int) (count % KEPT);
        gaps[slot] = count == 0 ? Long.MAX_VALUE : Math.max(1, nanos - lastNanos);
        lateness[slot] = lateNanos;
        lastNanos = nanos;
        count++;
    }

    /** Empty until there are enough ticks to say. */
    Optional<Reading> reading() {
        return count < 10
                ? Optional.empty()
                : Optional.of(new Reading(Math.round(1e9 / percentile(gaps, 50)), percentile(lateness, 99) / 1e6));
    }

    private long percentile(long[] ring, int percent) {
        long[] sorted = Arrays.copyOf(ring, (int) Math.min(count, KEPT));
        Arrays.sort(sorted);
        return sorted[Math.ceilDiv(sorted.length * percent, 100) - 1];
    }
}
