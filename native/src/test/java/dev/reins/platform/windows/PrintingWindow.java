package dev.reins.platform.windows;

import dev.reins.engine.geometry.Rect;
import dev.reins.engine.testing.Eventually;
import dev.reins.platform.windows.api.Gdi32;
import dev.reins.platform.windows.api.Kernel32;
import dev.reins.platform.windows.api.NativeWindow;
import dev.reins.platform.windows.api.User32;
import java.util.Arrays;

/** A window of this process that draws itself in one colour for PrintWindow, and never on the screen. */
final class PrintingWindow implements AutoCloseable {
    private static final int WM_PRINTCLIENT = 0x318;

    private final long id;
    private volatile boolean closed;

    PrintingWindow(Rect area, int colour) {
        id = NativeWindow.startThread("printing-window", () -> open(area, colour), this::run)
                .id();
    }

    long id() {
        return id;
    }

    @Override
    public void close() {
        closed = true;
        User32.postMessageW(id, User32.WM_NULL, 0, 0);
        Eventually.holds("the window has gone", () -> !User32.isWindow(id));
    }

    private static NativeWindow open(Rect area, int colour) {
        int[] pixels = new int[area.width() * area.height()];
        Arrays.fill(pixels, colour);
        NativeWindow window = NativeWindow.open("Printing", User32.WS_POPUP, 0, area, (message, context, _) -> {
            if (message == WM_PRINTCLIENT) {
                Gdi32.draw(context, pixels, area.width(), area.height());
            }
            return message == WM_PRINTCLIENT;
        });
        User32.showWindow(window.id(), User32.SW_SHOW);
        return window;
    }

    private void run(NativeWindow window) {
        try (window) {
            while (!closed) {
                window.pump(Kernel32.INFINITE);
            }
        }
    }
}
