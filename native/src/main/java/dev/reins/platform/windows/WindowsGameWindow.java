package dev.reins.platform.windows;

import dev.reins.engine.geometry.Rect;
import dev.reins.engine.input.Button;
import dev.reins.engine.input.Input;
import dev.reins.engine.input.Key;
import dev.reins.engine.journal.Events;
import dev.reins.platform.window.GameWindow;
import dev.reins.platform.windows.api.NativeWindow;
import dev.reins.platform.windows.api.Screen;
import dev.reins.platform.windows.api.User32;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Consumer;

/** The practice range's window. It reads keys by scan code and the mouse as raw input, as games do. */
public final class WindowsGameWindow implements GameWindow {
    private static final int CW_USEDEFAULT = 0x80000000;
    private static final int SWP_NOMOVE = 0x2;
    private static final int SWP_NOZORDER = 0x4;
    private static final int SC_KEYMENU = 0xF100;
    private static final int WM_LBUTTONDOWN = 0x201;
    private static final int WM_LBUTTONUP = 0x202;
    private static final int WM_RBUTTONDOWN = 0x204;
    private static final int WM_RBUTTONUP = 0x205;
    private static final int WM_MBUTTONDOWN = 0x207;
    private static final int WM_MBUTTONUP = 0x208;
    private static final int WM_XBUTTONDOWN = 0x20B;
    private static final int WM_XBUTTONUP = 0x20C;
    private static final int KF_EXTENDED = 0x100;
    private static final int KF_REPEAT = 0x4000;

    private final NativeWindow window;
    private final RawInput raw = new RawInput();
    // Windows delivers some messages in the middle of other calls, when nobody is polling.
    private final Queue<Consumer<Events>> waiting = new ArrayDeque<>();
    private boolean captured;

    public WindowsGameWindow(String title, int width, int height) {
        window = NativeWindow.open(
                title,
                User32.WS_OVERLAPPEDWINDOW,
                0,
                new Rect(CW_USEDEFAULT, CW_USEDEFAULT, width, height),
                this::handle);
        int[] frame = {0, 0, width, height};
        User32.adjustWindowRectExForDpi(frame, User32.WS_OVERLAPPEDWINDOW, false, 0, User32.getDpiForWindow(id()));
        User32.setWindowPos(id(), 0, 0, 0, frame[2] - frame[0], frame[3] - frame[1], SWP_NOMOVE | SWP_NOZORDER);
        RawInput.sendTo(id(), RawInput.MOUSE, 0);
        waiting.add(Events::exposed);
    }

    @Override
    public long id() {
        return window.id();
    }

    @Override
    public void poll(Duration timeout, Events events) {
        window.pump(waiting.isEmpty() ? (int) timeout.toMillis() : 0);
        for (Consumer<Events> event = waiting.poll(); event != null; event = waiting.poll()) {
            event.accept(events);
        }
    }

    @Override
    public void show(int[] pixels, int width, int height) {
        // Shown any sooner, it could be armed while it is still black, which on Windows is no picture.
        if (!User32.isWindowVisible(id())) {
            User32.showWindow(id(), User32.SW_SHOW);
        }
        window.paint(pixels, width, height);
    }

    @Override
    public boolean capturePointer() {
        if (!captured && User32.getForegroundWindow() == id() && fenceIn()) {
            captured = true;
            User32.showCursor(false);
        }
        return captured;
    }

    @Override
    public void releasePointer() {
        if (captured) {
            captured = false;
            User32.clipCursor(null);
            User32.showCursor(true);
        }
    }

    @Override
    public void close() {
        releasePointer();
        window.close();
    }

    private boolean fenceIn() {
        return Screen.clientArea(id())
                .filter(area -> User32.clipCursor(Screen.edgesOf(area)))
                .isPresent();
    }

    private boolean handle(int message, long first, long second) {
        short low = (short) second;
        short high = (short) (second >> 16);
        switch (message) {
            case User32.WM_KEYDOWN, User32.WM_SYSKEYDOWN -> key((int) first, high, true);
            case User32.WM_KEYUP, User32.WM_SYSKEYUP -> key((int) first, high, false);
            case WM_LBUTTONDOWN, WM_LBUTTONUP -> input(Button.LEFT, message == WM_LBUTTONDOWN);
            case WM_RBUTTONDOWN, WM_RBUTTONUP -> input(Button.RIGHT, message == WM_RBUTTONDOWN);
            case WM_MBUTTONDOWN, WM_MBUTTONUP -> input(Button.MIDDLE, message == WM_MBUTTONDOWN);
            case WM_XBUTTONDOWN, WM_XBUTTONUP ->
                input((short) (first >> 16) == 1 ? Button.BACK : Button.FORWARD, message == WM_XBUTTONDOWN);
            case User32.WM_MOUSEMOVE -> waiting.add(events -> events.pointerAt(low, high));
            case User32.WM_INPUT -> motion(second);
            case User32.WM_SETFOCUS, User32.WM_KILLFOCUS ->
                waiting.add(events -> events.focus(message == User32.WM_SETFOCUS));
            case User32.WM_PAINT -> waiting.add(Events::exposed);
            case User32.WM_SIZE -> resized(low, high);
            case User32.WM_MOVE -> moved();
            case User32.WM_CLOSE -> waiting.add(Events::closed);
            default -> {}
        }
        // Alt alone would open the window's menu, and stop the game.
        return message == User32.WM_CLOSE || (message == User32.WM_SYSCOMMAND && (first & 0xFFF0) == SC_KEYMENU);
    }

    private void key(int virtualKey, int flags, boolean down) {
        Key key = ScanCodes.key((flags & 0xFF) | ((flags & KF_EXTENDED) != 0 ? ScanCodes.EXTENDED : 0), virtualKey);
        if (key != null && !(down && (flags & KF_REPEAT) != 0)) {
            input(key, down);
        }
    }

    private void input(Input input, boolean down) {
        waiting.add(events -> events.input(input, down));
    }

    private void motion(long handle) {
        if (raw.read(handle) && !raw.isKeyboard() && !raw.isAbsolute() && (raw.x() != 0 || raw.y() != 0)) {
            int dx = raw.x();
            int dy = raw.y();
            waiting.add(events -> events.rawMotion(dx, dy));
        }
    }

    private void resized(int width, int height) {
        // Minimising reports a size of nothing.
        if (width > 0 && height > 0) {
            waiting.add(events -> events.resized(width, height));
            moved();
        }
    }

    private void moved() {
        if (captured) {
            fenceIn();
        }
    }
}
