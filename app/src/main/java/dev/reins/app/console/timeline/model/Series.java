package dev.reins.app.console.timeline.model;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/**
 * Numbers in order of time, with the extremes of every block of them, so that a stretch of any length is summed up in
 * a few steps. Once it is full its older half is thinned to those extremes: a spike is never lost, only its neighbours.
 */
public final class Series {
    private static final int BLOCK_BITS = 4;
    private static final int BLOCK = 1 << BLOCK_BITS;
    private static final int LEVELS = 4;
    private static final int THINNED_GROUP = 8;

    private final int capacity;
    private long[] times = new long[0];
    private final int[][] lows = new int[LEVELS + 1][0];
    private final int[][] highs = new int[LEVELS + 1][0];
    private int size;

    Series(int capacity) {
        this.capacity = capacity;
    }

    public int size() {
        return size;
    }

    public long nanosAt(int index) {
        return times[index];
    }

    public int valueAt(int index) {
        return lows[0][index];
    }

    /** The index of the first sample at or after the instant, which is the size if there is none. */
    public int firstFrom(long nanos) {
        return Search.firstAbove(times, size, nanos - 1);
    }

    /** The least of the samples in a range of indices, and of zero. */
    public int low(int from, int to) {
        return extreme(lows, from, to, Math::min);
    }

    /** The greatest of the samples in a range of indices, and of zero. */
    public int high(int from, int to) {
        return extreme(highs, from, to, Math::max);
    }

    public long sum(long fromNanos, long toNanos) {
        return Arrays.stream(lows[0], firstFrom(fromNanos), firstFrom(toNanos))
                .asLongStream()
                .sum();
    }

    void add(long nanos, int value) {
        if (size == capacity) {
            thin();
        } else if (size == times.length) {
            grow();
        }
        append(nanos, value);
    }

    private void append(long nanos, int value) {
        times[size] = nanos;
        for (int level = 0; level <= LEVELS; level++) {
            int shift = level * BLOCK_BITS;
            int at = size >> shift;
            boolean first = at << shift == size;
            lows[level][at] = first ? value : Math.min(lows[level][at], value);
            highs[level][at] = first ? value : Math.max(highs[level][at], value);
        }
        size++;
    }

    private static int extreme(int[][] levels, int from, int to, IntBinaryOperator pick) {
        int found = 0;
        for (int level = 0; from < to; level++, from >>= BLOCK_BITS, to >>= BLOCK_BITS) {
            while (from < to && (level == LEVELS || from % BLOCK != 0)) {
                found = pick.applyAsInt(found, levels[level][from++]);
            }
            while (from < to && to % BLOCK != 0) {
                found = pick.applyAsInt(found, levels[level][--to]);
            }
        }
        return found;
    }

    private void grow() {
        int room = Math.clamp(2L * size, Math.min(256, capacity), capacity);
        times = Arrays.copyOf(times, room);
        for (int level = 0; level <= LEVELS; level++) {
            int blocks = Math.ceilDiv(room, 1 << (level * BLOCK_BITS));
            lows[level] = Arrays.copyOf(lows[level], blocks);
            highs[level] = level == 0 ? lows[0] : Arrays.copyOf(highs[level], blocks);
        }
    }

    /** In place: what is written never overtakes what is read. */
    private void thin() {
        int[] values = lows[0];
        int count = size;
        int at = 0;
        size = 0;
        for (; at + THINNED_GROUP <= count / 2; at += THINNED_GROUP) {
            int least = at;
            int greatest = at;
            for (int i = at; i < at + THINNED_GROUP; i++) {
                least = values[i] < values[least] ? i : least;
                greatest = values[i] > values[greatest] ? i : greatest;
            }
            for (int kept : IntStream.of(least, greatest).distinct().sorted().toArray()) {
                append(times[kept], values[kept]);
            }
        }
        for (; at < count; at++) {
            append(times[at], values[at]);
        }
    }
}
