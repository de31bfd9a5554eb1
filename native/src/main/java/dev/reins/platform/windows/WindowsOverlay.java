package dev.reins.platform.windows;

import dev.reins.engine.calibration.vision.Picture;
import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import dev.reins.platform.window.Overlay;
import dev.reins.platform.windows.api.Kernel32;
import dev.reins.platform.windows.api.NativeWindow;
import dev.reins.platform.windows.api.User32;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** A layered window that clicks pass through, and that Windows leaves out of every capture. It has its own thread. */
public final class WindowsOverlay implements Overlay {
    private static final int WS_EX_TRANSPARENT = 0x20;
    private static final int WS_EX_LAYERED = 0x80000;
    private static final int LWA_ALPHA = 2;
    private static final long HWND_TOPMOST = -1;
    private static final int SWP_NOACTIVATE = 0x10;
    private static final int SWP_SHOWWINDOW = 0x40;
    private static final int SW_HIDE = 0;

    private record Placed(Picture picture, Point corner) {}

    private final Queue<Optional<Placed>> orders = new ConcurrentLinkedQueue<>();
    private final long id;
    private volatile boolean closed;
    private Optional<Placed> shown = Optional.empty();
    private boolean stale;

    public WindowsOverlay() {
        id = NativeWindow.startThread("reins-overlay", this::open, this::run).id();
    }

    @Override
    public void show(Picture picture, Point corner) {
        order(Optional.of(new Placed(picture, corner)));
    }

    @Override
    public void hide() {
        order(Optional.empty());
    }

    @Override
    public void close() {
        closed = true;
        hide();
    }

    private void order(Optional<Placed> wanted) {
        orders.add(wanted);
        User32.postMessageW(id, User32.WM_NULL, 0, 0);
    }

    private NativeWindow open() {
        NativeWindow window = NativeWindow.open(
                "",
                User32.WS_POPUP,
                WS_EX_LAYERED
                        | WS_EX_TRANSPARENT
                        | User32.WS_EX_TOPMOST
                        | User32.WS_EX_TOOLWINDOW
                        | User32.WS_EX_NOACTIVATE,
                new Rect(0, 0, 1, 1),
                (message, _, _) -> {
                    stale |= message == User32.WM_PAINT;
                    return message == User32.WM_CLOSE;
                });
        User32.setLayeredWindowAttributes(window.id(), 0, (byte) 0xFF, LWA_ALPHA);
        User32.setWindowDisplayAffinity(window.id(), User32.WDA_EXCLUDEFROMCAPTURE);
        return window;
    }

    private void run(NativeWindow window) {
        try (window) {
            while (!closed) {
                window.pump(Kernel32.INFINITE);
                for (Optional<Placed> next = orders.poll(); next != null; next = orders.poll()) {
                    shown = next;
                    place(window);
                }
                if (stale) {
                    stale = false;
                    shown.map(Placed::picture)
                            .ifPresent(picture -> window.paint(picture.pixels(), picture.width(), picture.height()));
                }
            }
        }
    }

    private void place(NativeWindow window) {
        stale = true;
        shown.ifPresentOrElse(
                placed -> User32.setWindowPos(
                        window.id(),
                        HWND_TOPMOST,
                        placed.corner().x(),
                        placed.corner().y(),
                        placed.picture().width(),
                        placed.picture().height(),
                        SWP_NOACTIVATE | SWP_SHOWWINDOW),
                () -> User32.showWindow(window.id(), SW_HIDE));
    }
}
