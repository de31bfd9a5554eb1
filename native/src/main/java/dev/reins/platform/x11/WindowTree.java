package dev.reins.platform.x11;

import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;

/** Where windows are, and which lies in or over which. A window that is gone is nowhere. */
public final class WindowTree {
    private final XConnection x;

    public WindowTree(XConnection x) {
        this.x = x;
    }

    int parentOf(int window) {
        ByteBuffer tree = x.reply(Xcb.queryTree(x.handle(), window));
        return tree == null ? X11.NONE : tree.getInt(12);
    }

    /** From the bottom of the stack to the top. */
    public int[] childrenOf(int window) {
        ByteBuffer tree = x.reply(Xcb.queryTree(x.handle(), window));
        if (tree == null) {
            return new int[0];
        }
        int[] children = new int[Short.toUnsignedInt(tree.getShort(16))];
        Arrays.setAll(children, i -> tree.getInt(32 + 4 * i));
        return children;
    }

    /** Whether the window is the ancestor, or lies inside it. */
    boolean isWithin(int window, int ancestor) {
        int step = window;
        while (step != ancestor && step != X11.NONE && step != x.root()) {
            step = parentOf(step);
        }
        return step == ancestor;
    }

    /** Whether the pointer is in the window, on the way down from {@code top}. */
    boolean hasPointer(int window, int top) {
        int step = top;
        while (step != window && step != X11.NONE) {
            ByteBuffer pointer = x.reply(Xcb.queryPointer(x.handle(), step));
            step = pointer == null ? X11.NONE : pointer.getInt(12);
        }
        return step == window;
    }

    /** The server picks each child as it would for a click, so frames, shapes and input shapes all count. */
    boolean isOnTopAt(int window, Point screen) {
        if (!areaOf(x.root()).orElseThrow().contains(screen)) {
            return false;
        }
        int step = x.root();
        while (step != window && step != X11.NONE) {
            ByteBuffer hit = x.reply(Xcb.translateCoordinates(x.handle(), x.root(), step, screen.x(), screen.y()));
            step = hit == null ? X11.NONE : hit.getInt(8);
        }
        return step == window;
    }

    Optional<Rect> areaOf(int window) {
        int originCookie = Xcb.translateCoordinates(x.handle(), window, x.root(), 0, 0);
        int sizeCookie = Xcb.getGeometry(x.handle(), window);
        ByteBuffer reply = x.reply(originCookie);
        Point origin = reply == null ? null : new Point(reply.getShort(12), reply.getShort(14));
        reply = x.reply(sizeCookie);
        if (origin == null || reply == null) {
            return Optional.empty();
        }
        return Optional.of(new Rect(origin.x(), origin.y(), reply.getShort(16), reply.getShort(18)));
    }
}
