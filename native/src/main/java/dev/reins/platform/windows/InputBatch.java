package dev.reins.platform.windows;

import dev.reins.engine.geometry.Rect;
import dev.reins.engine.input.Button;
import dev.reins.engine.input.Input;
import dev.reins.engine.input.Key;
import dev.reins.engine.input.ScrollDirection;
import dev.reins.platform.windows.api.Screen;
import dev.reins.platform.windows.api.User32;
import dev.reins.platform.windows.api.Win32;
import java.nio.ByteBuffer;
import java.util.SplittableRandom;

/**
 * Events for one call of SendInput. Each is an INPUT of 40 bytes: its type at 0, and then
 *
 * <pre>
 *   MOUSEINPUT   8 dx    12 dy     16 mouseData   20 dwFlags   32 dwExtraInfo
 *   KEYBDINPUT   8 wVk   10 wScan  12 dwFlags     24 dwExtraInfo
 * </pre>
 */
final class InputBatch {
    private static final int INPUT_BYTES = 40;
    private static final int CAPACITY = 512;
    private static final int INPUT_MOUSE = 0;
    private static final int INPUT_KEYBOARD = 1;
    private static final int KEYEVENTF_EXTENDEDKEY = 0x1;
    private static final int KEYEVENTF_KEYUP = 0x2;
    private static final int KEYEVENTF_SCANCODE = 0x8;
    private static final int MOUSEEVENTF_MOVE = 0x1;
    private static final int MOUSEEVENTF_WHEEL = 0x800;
    private static final int MOUSEEVENTF_HWHEEL = 0x1000;
    private static final int MOUSEEVENTF_VIRTUALDESK = 0x4000;
    private static final int MOUSEEVENTF_ABSOLUTE = 0x8000;
    private static final int TOUCH_BIT = 0x80;
    private static final int WHEEL_DELTA = 120;
    private static final long ABSOLUTE_RANGE = 65_536;

    private final ByteBuffer events = Win32.struct(CAPACITY * INPUT_BYTES);
    private final int signature;
    private int count;

    InputBatch(int signature) {
        this.signature = signature;
    }

    /** A number for one sender's events. SDL may drop an event whose number marks it as a touch. */
    static int newSignature() {
        return new SplittableRandom().nextInt(0x100, Integer.MAX_VALUE) & ~TOUCH_BIT;
    }

    /** A quarter of the way into the pixel, so that it is hit whether Windows rounds or truncates. */
    static int absolute(int pixel, int first, int pixels) {
        return Math.clamp((4L * (pixel - first) + 1) * ABSOLUTE_RANGE / (4L * pixels), 0, (int) ABSOLUTE_RANGE - 1);
    }

    boolean isFull() {
        return count == CAPACITY;
    }

    void set(Input input, boolean down) {
        switch (input) {
            case Key key -> key(key, down);
            case Button button -> {
                MouseButton physical = MouseButton.actingAs(button);
                mouse(0, 0, physical.sendData, down ? physical.sendFlag : physical.sendFlag << 1);
            }
        }
    }

    void moveBy(int dx, int dy) {
        mouse(dx, dy, 0, MOUSEEVENTF_MOVE);
    }

    void moveTo(int x, int y) {
        Rect all = Screen.bounds();
        mouse(
                absolute(x, all.x(), all.width()),
                absolute(y, all.y(), all.height()),
                0,
                MOUSEEVENTF_MOVE | MOUSEEVENTF_ABSOLUTE | MOUSEEVENTF_VIRTUALDESK);
    }

    void scroll(ScrollDirection direction) {
        mouse(
                0,
                0,
                WHEEL_DELTA * (direction.right() - direction.down()),
                direction.down() != 0 ? MOUSEEVENTF_WHEEL : MOUSEEVENTF_HWHEEL);
    }

    /** An event that neither moves nor presses anything. */
    void nothing() {
        mouse(0, 0, 0, 0);
    }

    /** False if Windows refused any of them, as it does while its lock screen or a consent prompt is up. */
    boolean send() {
        int wanted = count;
        count = 0;
        return wanted == 0 || User32.sendInput(wanted, events, INPUT_BYTES) == wanted;
    }

    void discard() {
        count = 0;
    }

    private void key(Key key, boolean down) {
        // Pause's prefix, 0xE1, has no flag, so it alone goes by its virtual key. Wine needs that for every key.
        int flags = (key == Key.PAUSE ? 0 : KEYEVENTF_SCANCODE)
                | (ScanCodes.isExtended(key) ? KEYEVENTF_EXTENDEDKEY : 0)
                | (down ? 0 : KEYEVENTF_KEYUP);
        int at = next(INPUT_KEYBOARD);
        events.putShort(at + 8, (short) VirtualKeys.of(key, VirtualKeys.foregroundLayout()))
                .putShort(at + 10, (short) (ScanCodes.of(key) & 0xFF))
                .putInt(at + 12, flags)
                .putLong(at + 24, signature);
    }

    private void mouse(int dx, int dy, int data, int flags) {
        int at = next(INPUT_MOUSE);
        events.putInt(at + 8, dx)
                .putInt(at + 12, dy)
                .putInt(at + 16, data)
                .putInt(at + 20, flags)
                .putLong(at + 32, signature);
    }

    private int next(int type) {
        int at = count++ * INPUT_BYTES;
        for (int word = 0; word < INPUT_BYTES; word += Long.BYTES) {
            events.putLong(at + word, 0);
        }
        events.putInt(at, type);
        return at;
    }
}
