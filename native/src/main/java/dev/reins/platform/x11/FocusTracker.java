package dev.reins.platform.x11;

import dev.reins.engine.seat.SeatProbe.Focus;
import java.nio.ByteBuffer;

/**
 * Knows whether a key would reach one window. The server says where the focus is, but not who has grabbed the
 * keyboard, so that is followed through the window's focus events.
 */
final class FocusTracker {
    static final int EVENTS =
            X11.FOCUS_CHANGE_MASK | X11.STRUCTURE_NOTIFY_MASK | X11.ENTER_WINDOW_MASK | X11.LEAVE_WINDOW_MASK;

    private static final int MODE_GRAB = 1;
    private static final int MODE_UNGRAB = 2;
    private static final int MODE_WHILE_GRABBED = 3;
    private static final int DETAIL_INFERIOR = 2;
    private static final int DETAIL_POINTER = 5;

    private enum Grab {
        NONE,
        OWN,
        FOREIGN
    }

    private final XConnection x;
    private final Inbox inbox;
    private final WindowTree tree;
    private final Popups popups;
    private final Grabs grabs;
    private int window;
    private int focusedPopup;
    private Grab grab = Grab.NONE;
    private boolean gone;
    private boolean stirred;
    private boolean lapsed;

    FocusTracker(XConnection x, Inbox inbox) {
        this.x = x;
        this.inbox = inbox;
        tree = new WindowTree(x);
        popups = new Popups(x);
        grabs = new Grabs(x);
        inbox.add(this::note);
    }

    /** Starts afresh with this window, or with none. */
    void follow(int next) {
        if (window != X11.NONE && window != next) {
            x.selectEvents(window, 0);
        }
        window = next;
        focusedPopup = X11.NONE;
        gone = next == X11.NONE || !x.selectEvents(next, EVENTS);
        grab = gone || !grabs.keyboardIsGrabbed() ? Grab.NONE : guessEarlierGrab();
        lapsed = false;
        stirred = next != X11.NONE;
    }

    Focus focusOf(int asked) {
        // The server gives a dead window's id to the next client, so "gone" is never remembered.
        if (asked != window || gone) {
            inbox.drainArrived();
            follow(asked);
        }
        return current();
    }

    Focus current() {
        boolean held;
        do {
            stirred = false;
            held = !gone && wouldGetAKey();
            inbox.drainQueued();
        } while (stirred);
        if (gone) {
            return Focus.WINDOW_GONE;
        }
        return held ? Focus.HELD : Focus.ELSEWHERE;
    }

    boolean isFollowing() {
        return window != X11.NONE;
    }

    /** Whether anything has happened that could change {@link #current}. */
    boolean isStirred() {
        return stirred;
    }

    /** Whether the focus has left since the last call, even if it has come back. */
    boolean takeLapse() {
        boolean taken = lapsed;
        lapsed = false;
        return taken;
    }

    private boolean wouldGetAKey() {
        int focus = x.requireReply(Xcb.getInputFocus(x.handle())).getInt(8);
        if (focus != X11.POINTER_ROOT && (tree.isWithin(focus, window) || isInAPopup(focus))) {
            return grab != Grab.FOREIGN || !grabs.keyboardIsGrabbed();
        }
        // With the focus above the window, keys follow the pointer, and a grab may have begun unannounced.
        return tree.hasPointer(window, focus == X11.POINTER_ROOT ? x.root() : focus)
                && (grab == Grab.OWN || !grabs.keyboardIsGrabbed());
    }

    /** The focus has not left the game for one of its own dialogs. Where it goes from there must be heard too. */
    private boolean isInAPopup(int focus) {
        if (!popups.belongsTo(focus, window)) {
            return false;
        }
        if (focus != focusedPopup) {
            focusedPopup = focus;
            x.selectEvents(focus, X11.FOCUS_CHANGE_MASK);
            stirred = true;
        }
        lapsed = false;
        return true;
    }

    /** Nothing says whose grab it is. A locker or a switcher covers the game's middle, and the game does not. */
    private Grab guessEarlierGrab() {
        return tree.areaOf(window)
                        .filter(area -> popups.gameIsOnTopAt(window, area.centre()))
                        .isPresent()
                ? Grab.OWN
                : Grab.FOREIGN;
    }

    private void note(ByteBuffer event) {
        int type = X11.typeOf(event);
        if ((type == X11.FOCUS_IN || type == X11.FOCUS_OUT) && !X11.wasSentByAClient(event)) {
            if (event.getInt(4) == window) {
                noteFocus(type == X11.FOCUS_IN, event.get(1), event.get(8));
            } else {
                // X reuses ids, so the next dialog may have this one's.
                focusedPopup = X11.NONE;
            }
            stirred = true;
        } else if (type == X11.DESTROY_NOTIFY && event.getInt(8) == window) {
            gone = true;
            stirred = true;
        } else if ((type == X11.ENTER_NOTIFY || type == X11.LEAVE_NOTIFY) && event.getInt(12) == window) {
            stirred = true;
        }
    }

    private void noteFocus(boolean in, int detail, int mode) {
        boolean inside = in ? detail != DETAIL_POINTER : detail == DETAIL_INFERIOR;
        if (mode == MODE_GRAB) {
            // A window that grabs for itself is told "out" and then "in", so "out" alone is no lapse yet.
            // A menu grabs for a window of its own, which the server lets it do only while that is shown.
            grab = inside || popups.above(window).length > 0 ? Grab.OWN : Grab.FOREIGN;
            return;
        }
        lapsed |= grab == Grab.FOREIGN || (!in && !inside && detail != DETAIL_POINTER && mode != MODE_UNGRAB);
        if (mode != MODE_WHILE_GRABBED) {
            grab = Grab.NONE;
        } else if (grab == Grab.NONE) {
            grab = Grab.FOREIGN;
        }
    }
}
