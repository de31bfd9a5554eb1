package dev.reins.platform.unix;

import com.sun.jna.Platform;

/** Asks Linux to wake a thread on time, and to run it soon. It needs no privilege, and gains no larger share. */
public final class Punctuality {
    private static final int SET_TIMER_SLACK = 29;
    private static final long SCHED_SETATTR = Platform.isIntel() ? 314 : 274;
    private static final long SCHED_GETATTR = SCHED_SETATTR + 1;
    private static final int ATTRIBUTE_WORDS = 6;
    private static final int FLAGS = 1;
    private static final int RUNTIME = 3;
    private static final long RESET_ON_FORK = 1;
    private static final long SHORTEST_SLICE_NANOS = 100_000;

    private Punctuality() {}

    /** For the calling thread, which must do little each time that it wakes. A kernel that declines changes nothing. */
    public static void request() {
        UnixCalls.prctl(SET_TIMER_SLACK, 1, 0, 0, 0);
        // Since Linux 6.12, a thread that wakes with a shorter slice goes ahead of the one that is running.
        long[] attributes = new long[ATTRIBUTE_WORDS];
        if (UnixCalls.syscall(SCHED_GETATTR, 0, attributes, (long) ATTRIBUTE_WORDS * Long.BYTES, 0) == 0) {
            attributes[FLAGS] = RESET_ON_FORK;
            attributes[RUNTIME] = SHORTEST_SLICE_NANOS;
            UnixCalls.syscall(SCHED_SETATTR, 0, attributes, 0, 0);
        }
    }
}
