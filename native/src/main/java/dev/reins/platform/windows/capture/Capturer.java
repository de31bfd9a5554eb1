package dev.reins.platform.windows.capture;

import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.sight.Frame;
import dev.reins.platform.jna.Libraries;
import dev.reins.platform.windows.api.Screen;
import dev.reins.platform.windows.api.User32;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes a window's own picture if Windows has one, and otherwise the screen's, if that shows nothing else. */
final class Capturer implements AutoCloseable {
    private static final int MAX_PIXELS = 8192 * 8192;
    private static final int MONITOR_DEFAULTTONEAREST = 2;
    private static final int MDT_EFFECTIVE_DPI = 0;
    private static final int QUNS_RUNNING_D3D_FULL_SCREEN = 3;

    private @Nullable Canvas canvas;

    static Refusal unusable(String cause) {
        return new Refusal(Code.NO_USABLE_FRAME, cause);
    }

    Frame capture(long window, @Nullable Frame spent) {
        Rect area = shownArea(window);
        Canvas into = canvasFor(area);
        int count = area.width() * area.height();
        int[] pixels = spent != null && spent.pixels().length == count ? spent.pixels() : new int[count];
        long nowNanos = System.nanoTime();
        if (isStretched(window) || !into.print(window) || !into.readInto(pixels)) {
            requireInPlainView(window, area);
            nowNanos = System.nanoTime();
            boolean copied = into.copyScreen(area);
            // Again, since another program's window may have come up in between.
            requireInPlainView(window, area);
            if (!copied || !into.readInto(pixels)) {
                throw unusable(
                        "The window's picture is blank. If the game is not on a black screen, it hides from capture or uses exclusive full screen: choose its windowed or borderless mode.");
            }
        }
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
        int right = area.x() + area.width() - 1;
        int bottom = area.y() + area.height() - 1;
        boolean onScreen = Stream.of(
                        new Point(area.x(), area.y()),
                        new Point(right, area.y()),
                        new Point(area.x(), bottom),
                        new Point(right, bottom))
                .allMatch(Screen::isOnAMonitor);
        boolean covered = Screen.stack().stream()
                .takeWhile(other -> other != window)
                .anyMatch(other -> overlap(Screen.visibleFrame(other), area) && showsInCaptures(other));
        if (!onScreen || covered || !shownArea(window).equals(area)) {
            throw unusable(
                    "Windows gives no picture of this window but the screen's, and there it is covered, moving or partly off the edge. Bring all of it into view.");
        }
    }

    /** Reins's own sign on the game does not. */
    private static boolean showsInCaptures(long window) {
        int[] affinity = new int[1];
        return !User32.getWindowDisplayAffinity(window, affinity) || affinity[0] != User32.WDA_EXCLUDEFROMCAPTURE;
    }

    private static boolean overlap(Rect one, Rect other) {
        return Math.max(one.x(), other.x()) < Math.min(one.x() + one.width(), other.x() + other.width())
                && Math.max(one.y(), other.y()) < Math.min(one.y() + one.height(), other.y() + other.height());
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
