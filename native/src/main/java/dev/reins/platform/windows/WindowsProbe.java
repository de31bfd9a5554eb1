package dev.reins.platform.windows;

import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.input.Button;
import dev.reins.engine.input.Input;
import dev.reins.engine.input.InputSet;
import dev.reins.engine.input.Key;
import dev.reins.engine.seat.SeatException;
import dev.reins.engine.seat.SeatProbe;
import dev.reins.platform.windows.api.Screen;
import dev.reins.platform.windows.api.User32;
import dev.reins.platform.windows.api.Win32;
import java.nio.ByteBuffer;
import java.util.Optional;

/** Asks Windows about its desktop. Any thread may. */
class WindowsProbe implements SeatProbe {
    private static final int CURSORINFO_BYTES = 24;
    private static final int CURSOR_SHOWING = 1;

    private final WindowsSink sink;
    private final InputBatch nudge;
    private final Runnable requireListener;
    private final ByteBuffer cursor = Win32.struct(CURSORINFO_BYTES);

    WindowsProbe(WindowsSink sink, int signature, Runnable requireListener) {
        this.sink = sink;
        this.requireListener = requireListener;
        nudge = new InputBatch(signature);
    }

    /** There is no foreground window during a switch, or on the lock screen, and a minimised one may still be it. */
    static Focus readFocus(long window) {
        if (window != 0 && User32.getForegroundWindow() == window && !User32.isIconic(window)) {
            return Focus.HELD;
        }
        return User32.isWindow(window) ? Focus.ELSEWHERE : Focus.WINDOW_GONE;
    }

    @Override
    public Focus focusOf(long window) {
        requireListener.run();
        return readFocus(window);
    }

    @Override
    public synchronized void giveFocus(long window) {
        if (User32.isIconic(window)) {
            User32.showWindowAsync(window, User32.SW_RESTORE);
        }
        if (!User32.setForegroundWindow(window) && User32.isWindow(window)) {
            // From the background, as when a terminal arms the game, only the sender of the last input may ask.
            nudge.nothing();
            nudge.send();
            User32.setForegroundWindow(window);
        }
    }

    @Override
    public Optional<Rect> clientArea(long window) {
        return Screen.clientArea(window);
    }

    @Override
    public synchronized Point pointer() {
        readCursor();
        return new Point(cursor.getInt(16), cursor.getInt(20));
    }

    @Override
    public boolean isOnTopAt(long window, Point screen) {
        return window != 0
                && Screen.windowAt(screen) == window
                && clientArea(window).filter(area -> area.contains(screen)).isPresent();
    }

    /** A game holds the pointer by fencing it in, or by putting it back in the middle after every move. */
    @Override
    public synchronized boolean pointerCaptured() {
        Point pointer = pointer();
        boolean hidden = (cursor.getInt(4) & CURSOR_SHOWING) == 0 || cursor.getLong(8) == 0;
        return hidden
                && (!Screen.pointerLimits().equals(Screen.bounds())
                        || clientArea(User32.getForegroundWindow())
                                .filter(area -> area.centre().distanceTo(pointer) < 2)
                                .isPresent());
    }

    @Override
    public void readDown(InputSet into) {
        long layout = VirtualKeys.foregroundLayout();
        into.clear();
        for (int i = 0; i < InputSet.CAPACITY; i++) {
            Input input = InputSet.inputAt(i);
            int virtualKey = switch (input) {
                case Key key -> VirtualKeys.of(key, layout);
                case Button button -> MouseButton.actingAs(button).virtualKey;
            };
            // Windows keeps no state for a key that the layout lacks.
            if (virtualKey == 0 ? sink.holds(input) : VirtualKeys.isDown(virtualKey)) {
                into.add(input);
            }
        }
        VirtualKeys.twins().forEach((pad, twin) -> tellApart(pad, twin, into));
    }

    /** Windows keeps one state for the two, so what was sent says which of them it means. */
    private void tellApart(Key pad, Key twin, InputSet down) {
        if (!down.contains(twin)) {
            return;
        }
        if (sink.holds(pad)) {
            down.add(pad);
            if (!sink.holds(twin)) {
                down.remove(twin);
            }
        } else if (pad == Key.NUMPAD_ENTER) {
            down.remove(pad);
        }
    }

    /** A CURSORINFO: its size at 0, flags at 4, the cursor's shape at 8, and its place at 16. */
    private void readCursor() {
        Screen.useRealPixels();
        if (!User32.getCursorInfo(cursor.putInt(0, CURSORINFO_BYTES))) {
            String failure = Win32.cannot("find the pointer");
            // It fails behind the lock screen or a consent prompt, where no input goes, and the last reading will do.
            if (User32.getForegroundWindow() != 0) {
                throw new SeatException(failure);
            }
        }
    }
}
