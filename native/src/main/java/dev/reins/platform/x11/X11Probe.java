package dev.reins.platform.x11;

import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.input.Input;
import dev.reins.engine.input.InputSet;
import dev.reins.engine.input.Key;
import dev.reins.engine.seat.SeatProbe;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;

/** Asks the server about a seat. For one thread at a time. */
class X11Probe implements SeatProbe {
    private static final int REQUEST_FROM_A_PAGER = 2;

    private final XConnection x;
    private final FocusTracker focus;
    private final WindowTree tree;
    private final Popups popups;
    private final Grabs grabs;

    X11Probe(XConnection x, FocusTracker focus) {
        this.x = x;
        this.focus = focus;
        tree = new WindowTree(x);
        popups = new Popups(x);
        grabs = new Grabs(x);
        XInput.enable(x);
        XFixes.enable(x);
    }

    @Override
    public synchronized Focus focusOf(long window) {
        return focus.focusOf(X11.idOf(window));
    }

    @Override
    public synchronized void giveFocus(long window) {
        int id = X11.idOf(window);
        if (hasWindowManager()) {
            // A window manager refuses an application that asks for the focus, but obeys a pager.
            ByteBuffer request =
                    X11.clientMessage(id, x.atom("_NET_ACTIVE_WINDOW")).putInt(12, REQUEST_FROM_A_PAGER);
            Xcb.sendEvent(
                    x.handle(), 0, x.root(), X11.SUBSTRUCTURE_REDIRECT_MASK | X11.SUBSTRUCTURE_NOTIFY_MASK, request);
        } else if (id != X11.NONE) {
            int[] menusAndDialogs = popups.above(id);
            raise(id);
            Arrays.stream(menusAndDialogs).forEach(this::raise);
            int focused = x.requireReply(Xcb.getInputFocus(x.handle())).getInt(8);
            if (!tree.isWithin(focused, id)
                    && Arrays.stream(menusAndDialogs).noneMatch(popup -> tree.isWithin(focused, popup))) {
                Xcb.setInputFocus(x.handle(), X11.REVERT_TO_PARENT, id, X11.CURRENT_TIME);
            }
        }
        x.sync();
    }

    @Override
    public synchronized Optional<Rect> clientArea(long window) {
        return tree.areaOf(X11.idOf(window));
    }

    @Override
    public synchronized Point pointer() {
        ByteBuffer pointer = x.requireReply(Xcb.queryPointer(x.handle(), x.root()));
        return new Point(pointer.getShort(16), pointer.getShort(18));
    }

    @Override
    public synchronized boolean isOnTopAt(long window, Point screen) {
        return X11.idOf(window) != X11.NONE && popups.gameIsOnTopAt(X11.idOf(window), screen);
    }

    @Override
    public synchronized boolean pointerCaptured() {
        return grabs.pointerIsGrabbed() && XFixes.cursorIsInvisible(x);
    }

    @Override
    public synchronized void readDown(InputSet into) {
        into.clear();
        int keysCookie = Xcb.queryKeymap(x.handle());
        int buttons = XInput.buttonsDown(x);
        ByteBuffer keys = x.requireReply(keysCookie);
        for (int i = 0; i < InputSet.CAPACITY; i++) {
            Input input = InputSet.inputAt(i);
            int code = Codes.of(input);
            int bits = input instanceof Key ? keys.get(8 + code / 8) >> (code % 8) : buttons >> code;
            if ((bits & 1) != 0) {
                into.add(input);
            }
        }
    }

    private void raise(int window) {
        Xcb.configureWindow(x.handle(), window, X11.CONFIG_STACK_MODE, new int[] {X11.STACK_ABOVE});
    }

    /** One that has crashed leaves its property behind, so the root's redirection must be there as well. */
    private boolean hasWindowManager() {
        int everyonesEvents =
                x.requireReply(Xcb.getWindowAttributes(x.handle(), x.root())).getInt(32);
        return (everyonesEvents & X11.SUBSTRUCTURE_REDIRECT_MASK) != 0
                && x.property(x.root(), "_NET_SUPPORTING_WM_CHECK").length > 0;
    }
}
