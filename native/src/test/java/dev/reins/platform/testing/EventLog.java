package dev.reins.platform.testing;

import dev.reins.engine.seat.SeatException;
import dev.reins.engine.testing.Eventually;
import dev.reins.platform.testing.Seen.Kind;
import dev.reins.platform.x11.X11;
import dev.reins.platform.x11.XConnection;
import dev.reins.platform.x11.XInput;
import dev.reins.platform.x11.Xcb;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/** Records what arrives on a connection, on a thread of its own. */
final class EventLog {
    private static final int PROPERTY_CHANGE_MASK = 1 << 22;
    private static final int NAME = 39;
    private static final int STRING = 31;

    private final XConnection x;
    private final int mailbox;
    private final int clock;
    private final List<Seen> seen = new ArrayList<>();
    private int marksSent;
    private int marksSeen;

    EventLog(XConnection x) {
        this.x = x;
        mailbox = x.createHiddenWindow();
        // Not a top-level window, whose properties a private seat would watch.
        clock = x.newId();
        Xcb.createWindow(x.handle(), 0, clock, mailbox, 0, 0, 1, 1, 0, X11.INPUT_ONLY, 0, X11.CW_EVENT_MASK, new int[] {
            PROPERTY_CHANGE_MASK
        });
        XInput.enable(x);
        XInput.selectRawEvents(x);
        Thread.ofPlatform().daemon().name("witness").start(this::read);
    }

    /** Everything that the server has sent up to now. */
    synchronized List<Seen> all() {
        int mark = ++marksSent;
        Xcb.sendEvent(x.handle(), 0, mailbox, 0, X11.clientMessage(mailbox, 1));
        x.flush();
        long deadline = System.nanoTime() + Eventually.PATIENCE.toNanos();
        while (marksSeen < mark) {
            waitUntil(deadline, "the witness's own message");
        }
        return List.copyOf(seen);
    }

    void stamp() {
        Xcb.changeProperty(x.handle(), 0, clock, NAME, STRING, 8, 1, new byte[1]);
    }

    synchronized List<Seen> take() {
        List<Seen> taken = all();
        seen.clear();
        return taken;
    }

    synchronized Seen await(String what, Predicate<Seen> wanted) {
        long deadline = System.nanoTime() + Eventually.PATIENCE.toNanos();
        for (int next = 0; ; next++) {
            while (next >= seen.size()) {
                waitUntil(deadline, what);
            }
            if (wanted.test(seen.get(next))) {
                return seen.get(next);
            }
        }
    }

    private void waitUntil(long deadline, String what) {
        long left = deadline - System.nanoTime();
        if (left <= 0) {
            throw new AssertionError("Never saw " + what + "; the last events were "
                    + seen.subList(Math.max(0, seen.size() - 12), seen.size()));
        }
        try {
            TimeUnit.NANOSECONDS.timedWait(this, left);
        } catch (InterruptedException e) {
            throw new AssertionError("Interrupted while waiting for " + what, e);
        }
    }

    private void read() {
        try {
            while (!x.isClosed()) {
                ByteBuffer event = x.waitForEvent();
                record(event, System.nanoTime());
            }
        } catch (SeatException _) {
            // The display has gone, and whoever waits for an event will say which one never came.
        }
    }

    private synchronized void record(ByteBuffer event, long nanos) {
        switch (X11.typeOf(event)) {
            case X11.KEY_PRESS -> core(Kind.KEY_DOWN, event, nanos);
            case X11.KEY_RELEASE -> core(Kind.KEY_UP, event, nanos);
            case X11.BUTTON_PRESS -> core(Kind.BUTTON_DOWN, event, nanos);
            case X11.BUTTON_RELEASE -> core(Kind.BUTTON_UP, event, nanos);
            case X11.MOTION_NOTIFY -> core(Kind.MOTION, event, nanos);
            case X11.FOCUS_IN -> seen.add(new Seen(Kind.FOCUS_IN, event.getInt(4), event.get(1), 0, 0, 0, nanos));
            case X11.FOCUS_OUT -> seen.add(new Seen(Kind.FOCUS_OUT, event.getInt(4), event.get(1), 0, 0, 0, nanos));
            case X11.PROPERTY_NOTIFY -> seen.add(new Seen(Kind.STAMP, 0, 0, 0, 0, event.getInt(12), nanos));
            case X11.CLIENT_MESSAGE -> marksSeen += event.getInt(4) == mailbox ? 1 : 0;
            case X11.GENERIC_EVENT -> raw(event, nanos);
            default -> {}
        }
        notifyAll();
    }

    private void core(Kind kind, ByteBuffer event, long nanos) {
        seen.add(new Seen(
                kind,
                event.getInt(12),
                event.get(1) & 0xFF,
                event.getShort(24),
                event.getShort(26),
                event.getInt(4),
                nanos));
    }

    private void raw(ByteBuffer event, long nanos) {
        Kind kind = switch (XInput.typeOf(event)) {
            case XInput.RAW_KEY_PRESS -> Kind.RAW_KEY_DOWN;
            case XInput.RAW_KEY_RELEASE -> Kind.RAW_KEY_UP;
            case XInput.RAW_BUTTON_PRESS -> Kind.RAW_BUTTON_DOWN;
            case XInput.RAW_BUTTON_RELEASE -> Kind.RAW_BUTTON_UP;
            case XInput.RAW_MOTION -> Kind.RAW_MOTION;
            default -> null;
        };
        if (kind != null && XInput.isFromTheDeviceItself(event)) {
            seen.add(new Seen(
                    kind,
                    0,
                    XInput.detailOf(event),
                    (int) XInput.rawAxis(event, 0),
                    (int) XInput.rawAxis(event, 1),
                    event.getInt(12),
                    nanos));
        }
    }
}
