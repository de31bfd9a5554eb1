package dev.reins.platform.windows.capture;

import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import dev.reins.platform.windows.api.Screen;
import dev.reins.platform.windows.api.User32;

/** Whether a copy of the screen shows a window's area, and nothing of any other program. */
final class PlainView {
    private static final int WDA_NONE = 0;
    /** Less than the height of a notification. */
    private static final int GRID_PIXELS = 96;

    private PlainView() {}

    static boolean holds(long window, Rect area) {
        return Screen.stack().stream()
                        .takeWhile(other -> other != window)
                        .noneMatch(other -> overlaps(other, area) && affinityOf(other) != User32.WDA_EXCLUDEFROMCAPTURE)
                && isOnTopThroughout(window, area);
    }

    static boolean hidesFromCapture(long window) {
        return affinityOf(window) != WDA_NONE;
    }

    /** The stack leaves out the system's own panels, such as Start and notifications, but a click would find them. */
    private static boolean isOnTopThroughout(long window, Rect area) {
        int columns = Math.ceilDiv(area.width(), GRID_PIXELS);
        int rows = Math.ceilDiv(area.height(), GRID_PIXELS);
        for (int row = 0; row <= rows; row++) {
            for (int column = 0; column <= columns; column++) {
                Point point = new Point(
                        area.x() + (area.width() - 1) * column / columns, area.y() + (area.height() - 1) * row / rows);
                if (!Screen.isOnAMonitor(point) || isAnothers(Screen.windowAt(point), window, point)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** A click also finds the clear border of a neighbour, which covers nothing. */
    private static boolean isAnothers(long found, long window, Point point) {
        return found != window && Screen.visibleFrame(found).contains(point);
    }

    private static boolean overlaps(long window, Rect area) {
        return Screen.visibleFrame(window).intersection(area).area() > 0;
    }

    /** Reins's own sign on the game is left out of captures. */
    private static int affinityOf(long window) {
        int[] affinity = new int[1];
        return User32.getWindowDisplayAffinity(window, affinity) ? affinity[0] : WDA_NONE;
    }
}
