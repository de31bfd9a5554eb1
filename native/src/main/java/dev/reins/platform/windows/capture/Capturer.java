package dev.reins.platform.windows.capture;

import dev.reins.engine.geometry.Rect;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.sight.Frame;
import dev.reins.platform.jna.Libraries;
import dev.reins.platform.windows.api.Screen;
import dev.reins.platform.windows.api.User32;
import org.jspecify.annotations.Nullable;

/** Takes a window's own picture if Windows has one, and otherwise the screen's, if that shows nothing else. */
final class Capturer implements AutoCloseable {
    private static final int MAX_PIXELS = 8192 * 8192;
    private static final int MONITOR_DEFAULTTONEAREST = 2;
    private static final int MDT_EFFECTIVE_DPI = 0;
    private static final int QUNS_RUNNING_D3D_FULL_SCREEN = 3;

    private record Subject(long window, int width, int height) {}

    private @Nullable Canvas canvas;
    private @Nullable Subject seenInColour;

    static Refusal unusable(String cause) {
        return new Refusal(Code.NO_USABLE_FRAME, cause);
    }

    Frame capture(long window, @Nullable Frame spent) {
        Rect area = shownArea(window);
        Canvas into = canvasFor(area);
        int count = area.width() * area.height();
        int[] pixels = spent != null && spent.pixels().length == count ? spent.pixels() : new int[count];
        Subject subject = new Subject(window, area.width(), area.height());
        long nowNanos = System.nanoTime();
        if (isStretched(window) || !into.print(window) || !into.readInto(pixels)) {
            requireInPlainView(window, area);
            nowNanos = System.nanoTime();
            boolean copied = into.copyScreen(area);
            // Again, since another program's window may have come up in between.
            requireInPlainView(window, area);
            if (!copied || !(into.readInto(pixels) || isTrulyBlack(subject))) {
                throw unusable(
                        "The window's picture is blank. If the game is not on a black screen, it hides from capture or uses exclusive full screen: choose its windowed or borderless mode.");
            }
        }
        seenInColour = subject;
        return new Frame(area.width(), area.height(), pixels, nowNanos);
    }

    @Override
    public void close() {
        if (canvas != null) {
            canvas.close();
            canvas = null;
        }
    }

    private static Rect shownArea(long window) {
        Rect area = Screen.clientArea(window).orElseThrow(() -> unusable("The window is gone."));
        if (User32.isIconic(window)) {
            throw unusable("The window is minimised. It must be restored first.");
        }
        if (!Screen.isShown(window) || area.width() < 1 || area.height() < 1) {
            throw unusable("The window is not shown: it is hidden, or on another virtual desktop.");
        }
        if ((long) area.width() * area.height() > MAX_PIXELS) {
            throw unusable("The window has more pixels than 8192 by 8192.");
        }
        if (User32.getForegroundWindow() == window && isInExclusiveFullScreen()) {
            throw unusable(
                    "The game uses exclusive full screen, where Windows has only an old or a black picture of it. Choose its windowed or borderless mode.");
        }
        return area;
    }

    private static boolean isInExclusiveFullScreen() {
        int[] state = new int[1];
        return Shell.queryUserNotificationState(state) == 0 && state[0] == QUNS_RUNNING_D3D_FULL_SCREEN;
    }

    /** Windows enlarges a program that knows nothing of scaling, and its own picture then fits no coordinates. */
    private static boolean isStretched(long window) {
        int[] dpi = new int[1];
        long monitor = User32.monitorFromWindow(window, MONITOR_DEFAULTTONEAREST);
        return Scaling.getDpiForMonitor(monitor, MDT_EFFECTIVE_DPI, dpi, new int[1]) == 0
                && dpi[0] != User32.getDpiForWindow(window);
    }

    private static void requireInPlainView(long window, Rect area) {
        if (!PlainView.holds(window, area) || !shownArea(window).equals(area)) {
            throw unusable(
                    "Windows gives no picture of this window but the screen's, and there it is covered, moving or partly off the edge. Bring all of it into view.");
        }
    }

    /** Windows gives black for what it cannot see, so black is believed only of a window that it has been seeing. */
    private boolean isTrulyBlack(Subject subject) {
        return subject.equals(seenInColour) && !PlainView.hidesFromCapture(subject.window());
    }

    private Canvas canvasFor(Rect area) {
        if (canvas == null || !canvas.fits(area)) {
            close();
            canvas = new Canvas(area.width(), area.height());
        }
        return canvas;
    }

    private static final class Shell {
        static {
            Libraries.bindCamelCase(Shell.class, "shell32", "SH");
        }

        static native int queryUserNotificationState(int[] state);
    }

    private static final class Scaling {
        static {
            Libraries.bindCamelCase(Scaling.class, "shcore", "");
        }

        static native int getDpiForMonitor(long monitor, int kind, int[] horizontal, int[] vertical);
    }
}
