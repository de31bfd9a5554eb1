package dev.reins.engine.trace;

import java.lang.invoke.VarHandle;
import java.util.concurrent.atomic.AtomicLong;

/**
 * A ring that the tick thread writes and any number of readers follow. The writer never waits: a reader that falls a
 * whole ring behind loses the oldest entries, and is told how many.
 */
public final class Trace {
    private static final int CAPACITY = 1 << 15;
    private static final int WORDS = 4;
    private static final Kind[] KINDS = Kind.values();

    private final long[] ring = new long[CAPACITY * WORDS];
    private final AtomicLong written = new AtomicLong();

    /** What an entry is, and what its two numbers mean. */
    public enum Kind {
        /** The input's index. */
        PRESS,
        /** The input's index. */
        RELEASE,
        /** Counts right and down. */
        MOVE_BY,
        /** A pixel of the client area. */
        MOVE_TO,
        /** One notch: -1, 0 or 1 right, and the same down. */
        SCROLL,
        /** How late it began and how long it took, in nanoseconds. Only ticks that had actions to run are kept. */
        TICK
    }

    @FunctionalInterface
    public interface Visitor {
        /** {@code job} is the invocation that caused it, or 0. */
        void visit(Kind kind, long nanos, int first, int second, long job);
    }

    /** For the tick thread alone. */
    @SuppressWarnings("EnumOrdinal") // The ring is never stored.
    public void add(Kind kind, long nanos, int first, int second, long job) {
        long count = written.getPlain();
        int at = (int) (count % CAPACITY) * WORDS;
        ring[at] = kind.ordinal();
        ring[at + 1] = nanos;
        ring[at + 2] = (long) first << 32 | Integer.toUnsignedLong(second);
        ring[at + 3] = job;
        written.set(count + 1);
    }

    /** A reader, for one thread, that starts with the next entry. */
    public Reader reader() {
        return new Reader();
    }

    public final class Reader {
        private long next = written.get();

        /** Visits what is new, and returns how many entries were lost. */
        public long drain(Visitor visitor) {
            long lost = 0;
            for (long end = written.get(); next < end; next++) {
                int at = (int) (next % CAPACITY) * WORDS;
                long kind = ring[at];
                long nanos = ring[at + 1];
                long numbers = ring[at + 2];
                long job = ring[at + 3];
                // Only after the reads can it be known that the writer had not come round to this slot.
                VarHandle.acquireFence();
                if (written.get() - next < CAPACITY) {
                    visitor.visit(KINDS[(int) kind], nanos, (int) (numbers >> 32), (int) numbers, job);
                } else {
                    lost++;
                }
            }
            return lost;
        }
    }
}
