package dev.reins.platform.x11;

import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.seat.DisplayAddress;
import dev.reins.engine.seat.SeatException;
import dev.reins.engine.seat.WindowInfo;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Does for a display with no window manager the little that a game needs: brings its window into view, fills the screen
 * with it on request, puts its dialogs over it, and hands out the focus.
 */
public final class Usher implements AutoCloseable {
    private static final int CREATE_NOTIFY = 16;
    private static final int PROPERTY_CHANGE_MASK = 1 << 22;
    private static final int STATE_ADD = 1;
    private static final int STATE_TOGGLE = 2;

    private final XConnection x;
    private final Inbox inbox;
    private final TopLevels topLevels;
    private final WindowTree tree;
    private final int fullScreen;
    private final int userTime;
    private final Set<Long> placed = new HashSet<>();
    private final Map<Integer, Rect> beforeFullScreen = new HashMap<>();
    private boolean changed;

    public Usher(DisplayAddress address) {
        x = XConnection.open(address);
        inbox = new Inbox(x);
        topLevels = new TopLevels(x);
        tree = new WindowTree(x);
        fullScreen = x.atom("_NET_WM_STATE_FULLSCREEN");
        userTime = x.atom("_NET_WM_USER_TIME");

        Popups.declarePrivateSeat(x);
        x.selectEvents(x.root(), X11.SUBSTRUCTURE_NOTIFY_MASK);
        inbox.add(this::note);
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

    private void note(ByteBuffer event) {
        int type = X11.typeOf(event);
        // Toolkits stamp their window at every key press, just when the display should be serving the game.
        changed |= type != X11.PROPERTY_NOTIFY || event.getInt(8) != userTime;
        if (type == CREATE_NOTIFY) {
            // A title may be set after the window shows.
            x.selectEvents(event.getInt(8), PROPERTY_CHANGE_MASK);
        } else if (type == X11.DESTROY_NOTIFY) {
            beforeFullScreen.remove(event.getInt(8));
        } else if (type == X11.CLIENT_MESSAGE
                && event.getInt(8) == x.atom("_NET_WM_STATE")
                && (event.getInt(16) == fullScreen || event.getInt(20) == fullScreen)) {
            int window = event.getInt(4);
            int change = event.getInt(12);
            setFullScreen(window, change == STATE_TOGGLE ? !beforeFullScreen.containsKey(window) : change == STATE_ADD);
        }
    }

    private void tidy(List<WindowInfo> windows) {
        placed.retainAll(windows.stream().map(WindowInfo::window).toList());
        if (windows.isEmpty()) {
            return;
        }

        int top = (int) windows.getFirst().window();
        Optional<WindowInfo> parent = windows.stream()
                .skip(1)
                .filter(window -> x.propertyHas(top, "WM_TRANSIENT_FOR", (int) window.window()))
                .findFirst();
        if (windows.stream().anyMatch(WindowInfo::active) && !mayTakeOver(windows.getFirst(), parent)) {
            return;
        }
        if (placed.add(windows.getFirst().window())) {
            parent.ifPresentOrElse(under -> centre(top, (int) under.window()), () -> bringIntoView(top));
        }
        if (!windows.getFirst().active()) {
            Xcb.setInputFocus(x.handle(), X11.REVERT_TO_PARENT, top, X11.CURRENT_TIME);
        }
        x.sync();
    }

    /** A new dialog takes the focus from its parent, and a window that took the focus itself still needs its place. */
    private boolean mayTakeOver(WindowInfo top, Optional<WindowInfo> parent) {
        return !placed.contains(top.window())
                && (top.active() || parent.filter(WindowInfo::active).isPresent());
    }

    /** Brings the window onto the screen, and the pointer into it. A warp is no input: it makes no raw event. */
    private void bringIntoView(int window) {
        if (x.propertyHas(window, "_NET_WM_STATE", fullScreen)) {
            setFullScreen(window, true);
        }
        tree.areaOf(window).ifPresent(area -> {
            Rect shown = onTheScreen(area);
            Xcb.configureWindow(x.handle(), window, X11.CONFIG_POSITION, new int[] {shown.x(), shown.y()});
            Xcb.warpPointer(x.handle(), X11.NONE, window, 0, 0, 0, 0, area.width() / 2, area.height() / 2);
        });
    }

    /** An agent sees only what lies over the game's window, so that grows to hold a dialog that is larger. */
    private void centre(int dialog, int parent) {
        tree.areaOf(parent)
                .ifPresent(under -> tree.areaOf(dialog).ifPresent(over -> {
                    Rect room = onTheScreen(under.union(new Rect(under.x(), under.y(), over.width(), over.height())));
                    if (!under.encloses(room)) {
                        setArea(parent, room);
                    }
                    Point middle = room.centre();
                    int[] corner = {middle.x() - over.width() / 2, middle.y() - over.height() / 2};
                    Xcb.configureWindow(x.handle(), dialog, X11.CONFIG_POSITION, corner);
                }));
    }

    /** A game that has asked for the full screen draws at the screen's size, whatever size its window has. */
    private void setFullScreen(int window, boolean wanted) {
        if (wanted) {
            tree.areaOf(window).ifPresent(area -> beforeFullScreen.putIfAbsent(window, area));
            setArea(window, screen());
        } else {
            Optional.ofNullable(beforeFullScreen.remove(window)).ifPresent(area -> setArea(window, onTheScreen(area)));
        }
    }

    private Rect onTheScreen(Rect area) {
        Rect screen = screen();
        return new Rect(
                Math.clamp(area.x(), 0, Math.max(0, screen.width() - area.width())),
                Math.clamp(area.y(), 0, Math.max(0, screen.height() - area.height())),
                area.width(),
                area.height());
    }

    private Rect screen() {
        return tree.areaOf(x.root()).orElseThrow();
    }

    private void setArea(int window, Rect area) {
        Xcb.configureWindow(
                x.handle(), window, X11.CONFIG_AREA, new int[] {area.x(), area.y(), area.width(), area.height()});
    }
}
