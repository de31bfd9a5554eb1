package dev.reins.platform.x11.capture;

import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.sight.Frame;
import dev.reins.platform.x11.WindowTree;
import dev.reins.platform.x11.X11;
import dev.reins.platform.x11.XConnection;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * A window that has a pixmap of its own, and whether that pixmap can be believed. A new one, as after a resize, starts
 * with whatever was on the screen in its place, and the server asks the program, by Expose events, to draw the rest.
 */
final class Redirection {
    /** A program draws in several steps, so it is given this long after the first. */
    private static final long DRAWING_NANOS = 40_000_000;

    private static final long PATIENCE_NANOS = 500_000_000;
    /** A program that animates by exposing itself is never left in peace for long. */
    private static final int ANIMATING = 4;

    private static final int MAX_PARTS = 256;

    private enum Content {
        DRAWN,
        BEING_DRAWN,
        /** The server has painted the window's background, and the program nothing. */
        BACKGROUND,
        LEFTOVERS
    }

    private final XConnection x;
    private final int window;
    private final int damage;
    private final List<Integer> parts = new ArrayList<>();
    private Content content = Content.DRAWN;
    private long sinceNanos;
    private int redrawings;
    private int lastDrawingRequest = -1;
    private Rect lastExposed = new Rect(0, 0, 1, 1);
    private long usedNanos;

    Redirection(XConnection x, int window) {
        this.x = x;
        this.window = window;
        damage = x.newId();
        hearExposuresOf(window);
        Damage.create(x.handle(), damage, window, Damage.RAW_RECTANGLES);
        Composite.redirectWindow(x.handle(), window, Composite.AUTOMATIC);
    }

    void release() {
        Damage.destroy(x.handle(), damage);
        Composite.unredirectWindow(x.handle(), window, Composite.AUTOMATIC);
        parts.forEach(part -> x.selectEvents(part, 0));
    }

    void onExpose(ByteBuffer event, long nowNanos) {
        if (!parts.contains(event.getInt(4))) {
            return;
        }
        // The server paints a background just before it sends the event, with no request of ours in between.
        content = requestOf(event) == lastDrawingRequest ? Content.BACKGROUND : Content.LEFTOVERS;
        sinceNanos = nowNanos;
        if (event.getInt(4) == window) {
            lastExposed = new Rect(event.getShort(8), event.getShort(10), event.getShort(12), event.getShort(14));
        }
    }

    void onDamage(ByteBuffer event, long nowNanos) {
        if (event.getInt(8) != damage) {
            return;
        }
        lastDrawingRequest = requestOf(event);
        if (content == Content.BACKGROUND || content == Content.LEFTOVERS) {
            content = Content.BEING_DRAWN;
            redrawings++;
            sinceNanos = nowNanos;
        }
    }

    boolean isWorthWaitingFor(long nowNanos) {
        if (content == Content.BEING_DRAWN && (nowNanos - sinceNanos >= DRAWING_NANOS || redrawings >= ANIMATING)) {
            redrawings = 0;
            content = Content.DRAWN;
        }
        return content != Content.DRAWN && nowNanos - sinceNanos < PATIENCE_NANOS;
    }

    /** A window may consist of its background alone; a black one is taken for a program that has not drawn. */
    boolean vouchesFor(Frame frame) {
        Point sample = frame.bounds().nearest(lastExposed.centre());
        return switch (content) {
            case DRAWN -> true;
            case BACKGROUND -> frame.pixel(sample.x(), sample.y()) != Frame.OPAQUE;
            case BEING_DRAWN, LEFTOVERS -> false;
        };
    }

    void usedAt(long nowNanos) {
        usedNanos = nowNanos;
    }

    long usedNanos() {
        return usedNanos;
    }

    private static int requestOf(ByteBuffer event) {
        return Short.toUnsignedInt(event.getShort(2));
    }

    /** Toolkits and OpenGL often draw in child windows. */
    private void hearExposuresOf(int part) {
        if (parts.size() == MAX_PARTS || !x.selectEvents(part, X11.EXPOSURE_MASK)) {
            return;
        }
        parts.add(part);
        for (int child : new WindowTree(x).childrenOf(part)) {
            hearExposuresOf(child);
        }
    }
}
