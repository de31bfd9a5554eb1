package dev.reins.app.launch;

import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;

/** What an instance has opened, to be closed in the opposite order. */
final class Parts implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger("dev.reins.launch");

    private final Deque<AutoCloseable> open = new ConcurrentLinkedDeque<>();

    <T extends AutoCloseable> T keep(T part) {
        open.addLast(part);
        return part;
    }

    @Override
    public synchronized void close() {
        for (AutoCloseable part = open.pollLast(); part != null; part = open.pollLast()) {
            try {
                part.close();
            } catch (Exception failure) {
                LOG.log(System.Logger.Level.WARNING, "A part did not close cleanly", failure);
            }
        }
    }
}
