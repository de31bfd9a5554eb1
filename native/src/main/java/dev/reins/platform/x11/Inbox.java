package dev.reins.platform.x11;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Hands a connection's events to each part that follows them. A reader may ask the server, but never drain. */
final class Inbox {
    private final XConnection x;
    private final List<Consumer<ByteBuffer>> readers = new ArrayList<>();

    Inbox(XConnection x) {
        this.x = x;
    }

    void add(Consumer<ByteBuffer> reader) {
        readers.add(reader);
    }

    /** Delivers what came before the latest reply. */
    void drainQueued() {
        for (ByteBuffer event = x.queuedEvent(); event != null; event = x.queuedEvent()) {
            deliver(event);
        }
    }

    /** Delivers all that has arrived, without waiting. */
    void drainArrived() {
        for (ByteBuffer event = x.pollEvent(); event != null; event = x.pollEvent()) {
            deliver(event);
        }
    }

    void awaitOne() {
        deliver(x.waitForEvent());
    }

    private void deliver(ByteBuffer event) {
        // Indexed, because an iterator would be garbage on the tick thread.
        for (int i = 0; i < readers.size(); i++) {
            readers.get(i).accept(event);
        }
    }
}
