package dev.reins.platform.x11;

import dev.reins.engine.geometry.Rect;
import dev.reins.engine.seat.DisplayAddress;
import dev.reins.engine.seat.SeatException;
import dev.reins.engine.seat.WindowInfo;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Does for a display with no window manager the little that a game needs: brings its window into view, and gives it the focus. */
public final class Usher implements AutoCloseable {

    private static final int CREATE_NOTIFY = 16;
    private static final int PROPERTY_CHANGE_MASK = 1 << 22;

    private final XConnection x;
    private final Inbox inbox;
    private final TopLevels topLevels;
    private final WindowTree tree;
    private final Set<Long> placed = new HashSet<>();
    private boolean changed;

    public Usher(DisplayAddress address) {
        x = XConnection.open(address);
        inbox = new Inbox(x);
        topLevels = new TopLevels(x);
        tree = new WindowTree(x);
        x.selectEvents(x.root(), X11.SUBSTRUCTURE_NOTIFY_MASK);
        inbox.add(event -> {
            changed = true;
            if (X11.typeOf(event) == CREATE_NOTIFY) {
                // A title may be set after the window shows.
                x.selectEvents(event.getInt(8), PROPERTY_CHANGE_MASK);
            }
        });
        Thread.ofPlatform().daemon().name("reins-usher").start(this::run);
    }

    @Override
    public void close() {
        x.close();
    }

    private void run() {
        try {
            while (!x.isClosed()) {
                inbox.awaitOne();
                while (changed) {
                    inbox.drainArrived();
                    changed = false;
                    tidy(topLevels.visible());
                    inbox.drainQueued();
                }
            }
        } catch (SeatException _) {
            // The display has gone, and its seat hears of that by itself.
        }
    }

    private void tidy(List<WindowInfo> windows) {
        placed.retainAll(windows.stream().map(WindowInfo::window).toList());
        if (!windows.isEmpty() && windows.stream().noneMatch(WindowInfo::active)) {
            int top = (int) windows.getFirst().window();
            if (placed.add(windows.getFirst().window())) {
                tree.areaOf(top).ifPresent(area -> place(top, area));
            }
            Xcb.setInputFocus(x.handle(), X11.REVERT_TO_PARENT, top, X11.CURRENT_TIME);
            x.sync();
        }
    }

    /** Brings the window onto the screen, and the pointer into it. A warp is no input: it makes no raw event. */
    private void place(int window, Rect area) {
        Rect screen = tree.areaOf(x.root()).orElseThrow();
        int left = Math.clamp(area.x(), 0, Math.max(0, screen.width() - area.width()));
        int top = Math.clamp(area.y(), 0, Math.max(0, screen.height() - area.height()));
        Xcb.configureWindow(x.handle(), window, X11.CONFIG_POSITION, new int[] {left, top});
        Xcb.warpPointer(x.handle(), X11.NONE, window, 0, 0, 0, 0, area.width() / 2, area.height() / 2);
    }
}
