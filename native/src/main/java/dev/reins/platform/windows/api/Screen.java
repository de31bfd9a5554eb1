package dev.reins.platform.windows.api;

import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import dev.reins.platform.jna.Libraries;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Places on the desktop, in real pixels of all monitors together, whatever each one's scaling. */
public final class Screen {
    private static final long DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2 = -4;
    private static final int SM_XVIRTUALSCREEN = 76;
    private static final int SM_YVIRTUALSCREEN = 77;
    private static final int SM_CXVIRTUALSCREEN = 78;
    private static final int SM_CYVIRTUALSCREEN = 79;
    private static final int MONITOR_DEFAULTTONULL = 0;
    private static final int DWMWA_EXTENDED_FRAME_BOUNDS = 9;
    private static final int DWMWA_CLOAKED = 14;

    private Screen() {}

    /** Otherwise Windows scales each coordinate that this thread gives or gets. */
    public static void useRealPixels() {
        User32.setThreadDpiAwarenessContext(DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2);
    }

    /** It starts left of or above zero where a monitor lies left of or above the main one. */
    public static Rect bounds() {
        useRealPixels();
        return new Rect(
                User32.getSystemMetrics(SM_XVIRTUALSCREEN),
                User32.getSystemMetrics(SM_YVIRTUALSCREEN),
                User32.getSystemMetrics(SM_CXVIRTUALSCREEN),
                User32.getSystemMetrics(SM_CYVIRTUALSCREEN));
    }

    public static Optional<Rect> clientArea(long window) {
        useRealPixels();
        int[] edges = new int[4];
        if (!User32.getClientRect(window, edges)) {
            return Optional.empty();
        }
        // Given two points, it takes them for a rectangle and allows for a right-to-left window.
        User32.mapWindowPoints(window, 0, edges, 2);
        return Optional.of(rect(edges));
    }

    /** What can be seen of a window, without the clear border by which it is resized. */
    public static Rect visibleFrame(long window) {
        useRealPixels();
        int[] edges = new int[4];
        if (Dwm.getWindowAttribute(window, DWMWA_EXTENDED_FRAME_BOUNDS, edges, 4 * Integer.BYTES) != 0) {
            User32.getWindowRect(window, edges);
        }
        return rect(edges);
    }

    /** Where the pointer is allowed to go. */
    public static Rect pointerLimits() {
        useRealPixels();
        int[] edges = new int[4];
        return User32.getClipCursor(edges) ? rect(edges) : bounds();
    }

    public static boolean isOnAMonitor(Point point) {
        useRealPixels();
        return User32.monitorFromPoint(byValue(point), MONITOR_DEFAULTTONULL) != 0;
    }

    /** The top-level window that a click here would reach. */
    public static long windowAt(Point point) {
        return isOnAMonitor(point) ? User32.getAncestor(User32.windowFromPoint(byValue(point)), User32.GA_ROOT) : 0;
    }

    /** A window on another virtual desktop, or a suspended app's, counts as visible to Windows, but is cloaked. */
    public static boolean isShown(long window) {
        int[] cloaked = new int[1];
        return User32.isWindowVisible(window)
                && (Dwm.getWindowAttribute(window, DWMWA_CLOAKED, cloaked, Integer.BYTES) != 0 || cloaked[0] == 0);
    }

    /** The top-level windows that are shown, topmost first. */
    public static List<Long> stack() {
        List<Long> windows = new ArrayList<>();
        User32.enumWindows((window, _) -> windows.add(window), 0);
        return windows.stream().filter(Screen::isShown).toList();
    }

    public static int[] edgesOf(Rect rect) {
        return new int[] {rect.x(), rect.y(), rect.x() + rect.width(), rect.y() + rect.height()};
    }

    private static Rect rect(int[] edges) {
        return new Rect(edges[0], edges[1], edges[2] - edges[0], edges[3] - edges[1]);
    }

    private static long byValue(Point point) {
        return (long) point.y() << Integer.SIZE | Integer.toUnsignedLong(point.x());
    }

    private static final class Dwm {
        static {
            Libraries.bindCamelCase(Dwm.class, "dwmapi", "Dwm");
        }

        static native int getWindowAttribute(long window, int attribute, int[] value, int bytes);
    }
}
