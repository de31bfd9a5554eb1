package dev.reins.platform.testing;

import dev.reins.engine.seat.DisplayAddress;
import dev.reins.engine.seat.SeatException;
import dev.reins.platform.x11.X11;
import dev.reins.platform.x11.XConnection;
import java.nio.ByteBuffer;
import java.util.concurrent.atomic.AtomicLong;

/** Counts how often a window is drawn to, by the DAMAGE extension. For a game that draws whole frames, that is its rate. */
public final class PaintCounter implements AutoCloseable {
    private static final byte QUERY_VERSION = 0;
    private static final byte CREATE = 1;

    private final XConnection x;
    private final AtomicLong paints = new AtomicLong();

    public PaintCounter(DisplayAddress address, long window) {
        x = XConnection.open(address);
        XConnection.Extension damage = x.requireExtension("DAMAGE");
        TestXcb.send(
                x,
                damage.opcode(),
                X11.struct(12).put(1, QUERY_VERSION).putInt(4, 1).putInt(8, 1));
        TestXcb.send(
                x,
                damage.opcode(),
                X11.struct(16).put(1, CREATE).putInt(4, x.newId()).putInt(8, (int) window));
        Thread.ofPlatform().daemon().name("paints").start(() -> count(damage.firstEvent()));
    }

    public long paints() {
        return paints.get();
    }

    @Override
    public void close() {
        x.close();
    }

    private void count(int damageNotify) {
        try {
            while (!x.isClosed()) {
                ByteBuffer event = x.waitForEvent();
                boolean moreOfThisPaint = event.get(1) < 0;
                if (X11.typeOf(event) == damageNotify && !moreOfThisPaint) {
                    paints.incrementAndGet();
                }
            }
        } catch (SeatException _) {
            // Closed.
        }
    }
}
