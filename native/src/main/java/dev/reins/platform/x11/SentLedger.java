package dev.reins.platform.x11;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;

/**
 * What the sink has sent and the listener has not yet heard back. Every XTEST client shares the same two devices, so
 * only this tells our events from a VNC user's.
 *
 * <p>The server swallows some events, such as the release of a key that is up. So the sink ends each batch with a
 * message to the listener, which arrives behind the batch's events and strikes out whatever is left of it.
 */
final class SentLedger {
    private static final int CAPACITY = 4096;
    private static final int HEARD = 0;

    private final AtomicIntegerArray entries = new AtomicIntegerArray(CAPACITY);
    private final AtomicInteger written = new AtomicInteger();
    private int settled;
    private volatile int mailbox;

    /** For the sink. Takes the type of the raw event that the request will cause. */
    void add(int rawType, int detail) {
        entries.set(slot(written.get()), entry(rawType, detail));
        written.incrementAndGet();
    }

    int count() {
        return written.get();
    }

    /** The window that takes the sink's messages; none until there is a listener. */
    int mailbox() {
        return mailbox;
    }

    void openMailbox(int window) {
        settled = written.get();
        mailbox = window;
    }

    /** For the listener: whether this event is one that we sent. Each entry answers for one event. */
    boolean claim(int rawType, int detail) {
        int end = written.get();
        for (int i = settled; i != end; i++) {
            if (entries.compareAndSet(slot(i), entry(rawType, detail), HEARD)) {
                return true;
            }
        }
        return false;
    }

    /** For the listener: no more will be heard of the first {@code count} entries. */
    void settle(int count) {
        if (count - settled > 0 && written.get() - count >= 0) {
            settled = count;
        }
    }

    private static int slot(int position) {
        return position & (CAPACITY - 1);
    }

    private static int entry(int rawType, int detail) {
        return rawType << 16 | detail;
    }
}
