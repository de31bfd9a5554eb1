package dev.reins.platform.x11;

import dev.reins.engine.input.Button;
import dev.reins.engine.input.Key;
import dev.reins.engine.journal.Events;
import dev.reins.engine.seat.DisplayAddress;
import dev.reins.platform.jna.Libraries;
import dev.reins.platform.window.GameWindow;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** A game's window on the current X display: core key events, a pointer grab, and XInput's raw motion. */
public final class X11GameWindow implements GameWindow {
    private static final int CONFIGURE_NOTIFY = 22;
    private static final int NOTIFY_GRAB = 1;
    private static final int NOTIFY_POINTER = 5;
    private static final int DEPTH = 24;
    private static final int MOST_PIXELS_IN_A_REQUEST = 4_000_000;

    private static final class Poll {
        static final short READABLE = 1;

        static {
            Libraries.bind(Poll.class, "libc.so.6", "");
        }

        private Poll() {}

        static native int poll(ByteBuffer descriptors, long count, int timeoutMillis);
    }

    private final XConnection x;
    private final int window;
    private final int graphics;
    private final int blankCursor;
    private final ByteBuffer socket;
    private ByteBuffer image = X11.struct(0);
    private @Nullable Key releasedKey;
    private int releasedAt;

    public X11GameWindow(DisplayAddress display, String title, int width, int height) {
        x = XConnection.open(display);
        long c = x.handle();
        XInput.enable(x);
        XInput.selectRawEvents(x);
        window = x.newId();
        int[] events = {
            X11.KEY_PRESS_MASK
                    | X11.KEY_RELEASE_MASK
                    | X11.POINTER_EVENTS
                    | X11.EXPOSURE_MASK
                    | X11.STRUCTURE_NOTIFY_MASK
                    | X11.FOCUS_CHANGE_MASK
        };
        Xcb.createWindow(
                c, 0, window, x.root(), 0, 0, width, height, 0, X11.INPUT_OUTPUT, 0, X11.CW_EVENT_MASK, events);
        describe(title);
        graphics = x.newId();
        XDrawing.createGc(c, graphics, window, 0, new int[1]);
        blankCursor = XDrawing.createBlankCursor(x);
        Xcb.mapWindow(c, window);
        // With no window manager, nobody else would give it the focus.
        if (x.requireReply(Xcb.getInputFocus(c)).getInt(8) == X11.POINTER_ROOT) {
            Xcb.setInputFocus(c, X11.POINTER_ROOT, window, X11.CURRENT_TIME);
        }
        x.flush();
        socket = X11.struct(8).putInt(0, Xcb.getFileDescriptor(c)).putShort(4, Poll.READABLE);
    }

    private void describe(String title) {
        setText("WM_NAME", "STRING", title);
        setText("_NET_WM_NAME", "UTF8_STRING", title);
        setText("WM_CLASS", "STRING", "reins-range\0reins-range\0");
        setWord("WM_PROTOCOLS", "ATOM", x.atom("WM_DELETE_WINDOW"));
        setWord("_NET_WM_PID", "CARDINAL", (int) ProcessHandle.current().pid());
    }

    private void setText(String property, String type, String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        Xcb.changeProperty(x.handle(), 0, window, x.atom(property), x.atom(type), 8, bytes.length, bytes);
    }

    private void setWord(String property, String type, int word) {
        byte[] bytes = ByteBuffer.allocate(4)
                .order(ByteOrder.nativeOrder())
                .putInt(word)
                .array();
        Xcb.changeProperty(x.handle(), 0, window, x.atom(property), x.atom(type), 32, 1, bytes);
    }

    @Override
    public long id() {
        return window;
    }

    @Override
    public void poll(Duration timeout, Events events) {
        ByteBuffer event = x.pollEvent();
        if (event == null && timeout.isPositive()) {
            Poll.poll(socket, 1, (int) timeout.toMillis());
            event = x.pollEvent();
        }
        for (; event != null; event = x.pollEvent()) {
            deliver(event, events);
        }
        deliverRelease(events);
    }

    private void deliver(ByteBuffer event, Events events) {
        int type = X11.typeOf(event);
        switch (type) {
            case X11.KEY_PRESS, X11.KEY_RELEASE -> deliverKey(event, events);
            case X11.BUTTON_PRESS, X11.BUTTON_RELEASE -> {
                events.pointerAt(event.getShort(24), event.getShort(26));
                Button button = Codes.button(event.get(1) & 0xFF);
                if (button != null) {
                    events.input(button, type == X11.BUTTON_PRESS);
                }
            }
            case X11.MOTION_NOTIFY -> events.pointerAt(event.getShort(24), event.getShort(26));
            case X11.GENERIC_EVENT -> {
                if (XInput.typeOf(event) == XInput.RAW_MOTION && XInput.isFromTheDeviceItself(event)) {
                    events.rawMotion(XInput.rawAxis(event, 0), XInput.rawAxis(event, 1));
                }
            }
            case X11.FOCUS_IN, X11.FOCUS_OUT -> {
                if (event.get(1) != NOTIFY_POINTER && event.get(8) != NOTIFY_GRAB) {
                    events.focus(type == X11.FOCUS_IN);
                }
            }
            case X11.EXPOSE -> events.exposed();
            case CONFIGURE_NOTIFY -> events.resized(event.getShort(20), event.getShort(22));
            case X11.DESTROY_NOTIFY -> events.closed();
            case X11.CLIENT_MESSAGE -> {
                if (event.getInt(12) == x.atom("WM_DELETE_WINDOW")) {
                    events.closed();
                }
            }
            default -> {}
        }
    }

    /** Auto-repeat comes as a release and a press with one timestamp, so a release waits for the next key event. */
    private void deliverKey(ByteBuffer event, Events events) {
        Key key = Codes.key(event.get(1) & 0xFF);
        boolean down = X11.typeOf(event) == X11.KEY_PRESS;
        if (down && key == releasedKey && event.getInt(4) == releasedAt) {
            releasedKey = null;
            return;
        }
        deliverRelease(events);
        if (!down) {
            releasedKey = key;
            releasedAt = event.getInt(4);
        } else if (key != null) {
            events.input(key, true);
        }
    }

    private void deliverRelease(Events events) {
        if (releasedKey != null) {
            events.input(releasedKey, false);
            releasedKey = null;
        }
    }

    @Override
    public void show(int[] pixels, int width, int height) {
        int band = Math.min(height, MOST_PIXELS_IN_A_REQUEST / width);
        if (image.capacity() < 4 * band * width) {
            image = X11.struct(4 * band * width);
        }
        for (int top = 0; top < height; top += band) {
            int rows = Math.min(band, height - top);
            image.asIntBuffer().put(pixels, top * width, rows * width);
            XDrawing.putImage(
                    x.handle(), X11.Z_PIXMAP, window, graphics, width, rows, 0, top, 0, DEPTH, 4 * rows * width, image);
        }
        x.sync();
    }

    @Override
    public boolean capturePointer() {
        ByteBuffer reply = x.reply(Xcb.grabPointer(
                x.handle(),
                0,
                window,
                X11.POINTER_EVENTS,
                X11.GRAB_ASYNC,
                X11.GRAB_ASYNC,
                window,
                blankCursor,
                X11.CURRENT_TIME));
        return reply != null && reply.get(1) == 0;
    }

    @Override
    public void releasePointer() {
        Xcb.ungrabPointer(x.handle(), X11.CURRENT_TIME);
        x.sync();
    }

    @Override
    public void close() {
        x.close();
    }
}
