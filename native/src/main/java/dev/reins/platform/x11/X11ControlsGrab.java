package dev.reins.platform.x11;

import dev.reins.engine.geometry.Point;
import dev.reins.engine.input.Button;
import dev.reins.engine.input.Controls;
import dev.reins.engine.input.Key;
import dev.reins.engine.input.ScrollDirection;
import dev.reins.engine.seat.DisplayAddress;
import dev.reins.engine.seat.SeatException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.OptionalInt;
import java.util.concurrent.locks.LockSupport;

/**
 * Takes a display's keyboard and pointer from its windows, and reports them on a thread of its own. The server ends
 * both grabs with the connection, so they cannot outlast this process.
 */
public final class X11ControlsGrab implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(1);
    private static final Duration RETRY = Duration.ofMillis(10);

    private final XConnection x;
    private final Controls controls;
    private final int pen;
    private final Point centre;
    private Point last;
    private OptionalInt warp = OptionalInt.empty();

    public X11ControlsGrab(DisplayAddress address, Controls controls) {
        this.controls = controls;
        x = XConnection.open(address);
        try {
            XInput.enable(x);
            XInput.selectRawEvents(x);
            pen = windowUnderPointer();
            ByteBuffer geometry = x.requireReply(Xcb.getGeometry(x.handle(), pen));
            centre = new Point(geometry.getShort(16) / 2, geometry.getShort(18) / 2);
            last = centre;
            grab();
            recentre();
        } catch (SeatException failure) {
            x.close();
            throw failure;
        }
        Thread.ofPlatform().daemon().name("reins-controls").start(this::run);
    }

    @Override
    public void close() {
        x.close();
    }

    private int windowUnderPointer() {
        int child = x.requireReply(Xcb.queryPointer(x.handle(), x.root())).getInt(12);
        return child == X11.NONE ? x.root() : child;
    }

    /** The click that asked for this may still have the pointer. */
    private void grab() {
        long c = x.handle();
        int cursor = XDrawing.createBlankCursor(x);
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!isGranted(Xcb.grabKeyboard(c, 0, pen, X11.CURRENT_TIME, X11.GRAB_ASYNC, X11.GRAB_ASYNC))
                || !isGranted(Xcb.grabPointer(
                        c,
                        0,
                        pen,
                        X11.POINTER_EVENTS,
                        X11.GRAB_ASYNC,
                        X11.GRAB_ASYNC,
                        pen,
                        cursor,
                        X11.CURRENT_TIME))) {
            if (System.nanoTime() > deadline) {
                throw new SeatException(
                        "Another program holds the keyboard or the pointer. Close its menu, and try again.");
            }
            LockSupport.parkNanos(RETRY.toNanos());
        }
    }

    private boolean isGranted(int cookie) {
        return x.requireReply(cookie).get(1) == 0;
    }

    private void run() {
        try {
            while (!x.isClosed()) {
                read(x.waitForEvent());
            }
        } catch (SeatException _) {
            x.close();
        }
    }

    private void read(ByteBuffer event) {
        switch (X11.typeOf(event)) {
            case X11.BUTTON_PRESS -> button(event.get(1) & 0xFF, true);
            case X11.BUTTON_RELEASE -> button(event.get(1) & 0xFF, false);
            case X11.MOTION_NOTIFY -> moved(event);
            case X11.GENERIC_EVENT -> rawKey(event);
            default -> {}
        }
    }

    /** Core key events repeat while a key is held, and raw ones do not. */
    private void rawKey(ByteBuffer event) {
        int type = XInput.typeOf(event);
        if ((type == XInput.RAW_KEY_PRESS || type == XInput.RAW_KEY_RELEASE) && XInput.isFromTheDeviceItself(event)) {
            Key key = Codes.key(XInput.detailOf(event));
            if (key != null) {
                controls.set(key, type == XInput.RAW_KEY_PRESS);
            }
        }
    }

    private void button(int number, boolean down) {
        Button button = Codes.button(number);
        if (button != null) {
            controls.set(button, down);
        }
        for (ScrollDirection direction : ScrollDirection.values()) {
            if (down && Codes.of(direction) == number) {
                controls.scroll(direction);
            }
        }
    }

    /** Positions are used, not raw motion, which a tablet, a virtual machine or VNC fills with coordinates. */
    private void moved(ByteBuffer event) {
        // An event carries the number of the last request before it, which tells those after a warp from those before.
        if (warp.isPresent() && event.getShort(2) == (short) warp.getAsInt()) {
            warp = OptionalInt.empty();
            last = centre;
        }
        Point now = new Point(event.getShort(24), event.getShort(26));
        if (!now.equals(last)) {
            controls.moveBy(now.x() - last.x(), now.y() - last.y());
            last = now;
        }
        if (warp.isEmpty() && now.distanceTo(centre) > Math.min(centre.x(), centre.y()) / 3.0) {
            recentre();
        }
    }

    private void recentre() {
        warp = OptionalInt.of(Xcb.warpPointer(x.handle(), X11.NONE, pen, 0, 0, 0, 0, centre.x(), centre.y()));
        x.flush();
    }
}
