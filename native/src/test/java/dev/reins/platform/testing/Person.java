package dev.reins.platform.testing;

import dev.reins.engine.input.Input;
import dev.reins.engine.input.Key;
import dev.reins.engine.input.ScrollDirection;
import dev.reins.platform.x11.Codes;
import dev.reins.platform.x11.X11;
import dev.reins.platform.x11.XConnection;
import dev.reins.platform.x11.XInput;
import java.nio.ByteBuffer;

/** Someone at the controls: at the display's own devices, or far away through XTEST, as a VNC server sends it. */
public final class Person {
    private static final int FAKE_INPUT = 2;

    private final XConnection x;
    private final int xtest;
    private final int firstDeviceEvent;
    private final int keyboard;
    private final int mouse;
    private long sentNanos;

    Person(XConnection x, boolean atTheDevices) {
        this.x = x;
        xtest = x.requireExtension("XTEST").opcode();
        firstDeviceEvent = x.requireExtension(XInput.EXTENSION).firstEvent();
        keyboard = atTheDevices ? device("Xvfb keyboard") : 0;
        mouse = atTheDevices ? device("Xvfb mouse") : 0;
    }

    public void press(Input... inputs) {
        for (Input input : inputs) {
            send(input instanceof Key ? X11.KEY_PRESS : X11.BUTTON_PRESS, Codes.of(input), 0, 0);
        }
    }

    public void release(Input... inputs) {
        for (Input input : inputs) {
            send(input instanceof Key ? X11.KEY_RELEASE : X11.BUTTON_RELEASE, Codes.of(input), 0, 0);
        }
    }

    /** Presses them in order, then lets them all go. */
    public void tap(Input... inputs) {
        press(inputs);
        release(inputs);
    }

    public void moveBy(int dx, int dy) {
        send(X11.MOTION_NOTIFY, 1, dx, dy);
    }

    public void moveTo(int screenX, int screenY) {
        send(X11.MOTION_NOTIFY, 0, screenX, screenY);
    }

    public void scroll(ScrollDirection direction) {
        send(X11.BUTTON_PRESS, Codes.of(direction), 0, 0);
        send(X11.BUTTON_RELEASE, Codes.of(direction), 0, 0);
    }

    /** {@link System#nanoTime} just before the latest event left. */
    public long sentNanos() {
        return sentNanos;
    }

    private void send(int type, int detail, int dx, int dy) {
        int device = type <= X11.KEY_RELEASE ? keyboard : mouse;
        boolean withValuators = device != 0 && type == X11.MOTION_NOTIFY;
        ByteBuffer request = X11.struct(withValuators ? 68 : 36).put(1, (byte) FAKE_INPUT);
        // XInput numbers its device events in the core's order, from one past its first event.
        request.put(4, (byte) (device == 0 ? type : firstDeviceEvent + type - 1))
                .put(5, (byte) detail);
        request.putShort(24, (short) dx).putShort(26, (short) dy).put(35, (byte) device);
        if (withValuators) {
            request.put(36, (byte) firstDeviceEvent)
                    .put(37, (byte) device)
                    .put(42, (byte) 2)
                    .putInt(44, dx)
                    .putInt(48, dy);
        }
        sentNanos = System.nanoTime();
        TestXcb.send(x, xtest, request);
        x.sync();
    }

    private int device(String name) {
        return XInput.devices(x).stream()
                .filter(device -> device.name().equals(name))
                .findFirst()
                .orElseThrow()
                .id();
    }
}
