package dev.reins.platform.x11.capture;

import dev.reins.engine.geometry.Rect;
import dev.reins.engine.sight.Frame;
import dev.reins.platform.x11.Popups;
import dev.reins.platform.x11.X11;
import dev.reins.platform.x11.XConnection;
import dev.reins.platform.x11.Xcb;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** One connection's captures. One thread at a time may use it. */
final class Capturer implements AutoCloseable {
    private static final int MAX_PIXELS = 8192 * 8192;
    private static final long LOOK_AGAIN_NANOS = 5_000_000;
    private static final long PATIENCE_NANOS = 1_000_000_000;

    private final XConnection x;
    private final Popups popups;
    private final int damageEvent;
    private final int pixmap;
    private final Map<Integer, Redirection> redirections = new HashMap<>();
    private @Nullable SharedImage image;

    Capturer(XConnection x) {
        this.x = x;
        x.requireExtension("MIT-SHM");
        Composite.enable(x);
        damageEvent = Damage.enable(x);
        pixmap = x.newId();
        popups = new Popups(x);
    }

    Frame capture(int window, @Nullable Frame spent) {
        long startNanos = System.nanoTime();
        while (true) {
            Rect area = shownArea(window);
            Redirection redirection = redirections.computeIfAbsent(window, _ -> new Redirection(x, window));
            long nowNanos = System.nanoTime();
            redirection.usedAt(nowNanos);
            SharedImage shared = imageFor(area.width() * area.height());
            // A name stays with its pixmap when the window gets a new one, so a kept name would give old frames.
            Composite.nameWindowPixmap(x.handle(), window, pixmap);
            boolean fetched = shared.fetch(pixmap, area);
            Xcb.freePixmap(x.handle(), pixmap);
            readEvents();
            if (fetched && !redirection.isWorthWaitingFor(nowNanos)) {
                int count = area.width() * area.height();
                int[] pixels = spent != null && spent.pixels().length == count ? spent.pixels() : new int[count];
                shared.copyTo(pixels);
                Frame frame = new Frame(area.width(), area.height(), pixels, nowNanos);
                if (!redirection.vouchesFor(frame)) {
                    throw X11Frames.unusable(
                            "The window was covered, hidden or resized, and its program has not drawn it since. Try"
                                    + " again; if this goes on, the program has hung.");
                }
                drawPopups(window, frame, shared);
                return frame;
            }
            if (!fetched) {
                // X reuses ids, so this may be a new window that was never redirected.
                redirections.remove(window);
                redirection.release();
            }
            if (nowNanos - startNanos > PATIENCE_NANOS) {
                throw X11Frames.unusable(
                        fetched
                                ? "The window keeps being redrawn from nothing, as during a resize. Try again."
                                : "The display gives no picture of the window. Capture needs a display on this machine.");
            }
            LockSupport.parkNanos(LOOK_AGAIN_NANOS);
        }
    }

    /** Lets go of the windows that nobody has wanted since then, and says whether any are left. */
    boolean keepOnlyUsedSince(long nanos) {
        readEvents();
        for (int window : List.copyOf(redirections.keySet())) {
            Redirection redirection = Objects.requireNonNull(redirections.get(window));
            if (redirection.usedNanos() - nanos < 0) {
                redirections.remove(window);
                redirection.release();
            }
        }
        return !redirections.isEmpty();
    }

    @Override
    public void close() {
        x.close();
        if (image != null) {
            image.close();
            image = null;
        }
    }

    /** The client area within the window's pixmap, which also holds its border. */
    private Rect shownArea(int window) {
        ByteBuffer attributes = x.reply(Xcb.getWindowAttributes(x.handle(), window));
        boolean viewable = attributes != null && attributes.get(26) == X11.VIEWABLE;
        boolean minimised = isMinimised(window);
        ByteBuffer geometry = x.reply(Xcb.getGeometry(x.handle(), window));
        if (attributes == null || geometry == null) {
            throw X11Frames.unusable("The window is gone.");
        }
        if (minimised) {
            throw X11Frames.unusable("The window is minimised. It must be restored first.");
        }
        if (!viewable) {
            throw X11Frames.unusable("The window is not shown: it is unmapped, or on another workspace.");
        }
        int depth = geometry.get(1);
        int border = geometry.getShort(20);
        Rect area = new Rect(border, border, geometry.getShort(16), geometry.getShort(18));
        if (depth != 24 && depth != 32) {
            throw X11Frames.unusable("The window has a depth of " + depth + " bits; Reins captures 24 and 32.");
        }
        if (area.width() * area.height() > MAX_PIXELS) {
            throw X11Frames.unusable("The window has more pixels than 8192 by 8192.");
        }
        return area;
    }

    /** Some window managers keep a minimised window mapped, and its program stops drawing. */
    private boolean isMinimised(int window) {
        return x.propertyHas(window, "_NET_WM_STATE", x.atom("_NET_WM_STATE_HIDDEN"));
    }

    private void drawPopups(int window, Frame frame, SharedImage shared) {
        for (Popups.Overlap overlap : popups.overlaps(window)) {
            Rect place = overlap.inGame();
            // A popup may have gone, or the game been resized, since the frame was taken.
            if (frame.bounds().encloses(place) && shared.fetch(overlap.popup(), overlap.inPopup())) {
                shared.copyTo(frame, place);
            }
        }
    }

    private SharedImage imageFor(int pixels) {
        if (image != null && image.capacity() < pixels) {
            image.close();
            image = null;
        }
        if (image == null) {
            image = new SharedImage(x, pixels);
        }
        return image;
    }

    private void readEvents() {
        long nowNanos = System.nanoTime();
        for (ByteBuffer event = x.pollEvent(); event != null; event = x.pollEvent()) {
            int type = X11.wasSentByAClient(event) ? X11.NONE : X11.typeOf(event);
            for (Redirection redirection : redirections.values()) {
                if (type == X11.EXPOSE) {
                    redirection.onExpose(event, nowNanos);
                } else if (type == damageEvent) {
                    redirection.onDamage(event, nowNanos);
                }
            }
        }
    }
}
