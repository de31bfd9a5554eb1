package dev.reins.platform.x11;

/**
 * Asks whether another client holds a grab. A grab on a window that is not shown always fails, and the server checks
 * for another's grab first, so the refusal answers the question and disturbs nobody.
 */
final class Grabs {
    private final XConnection x;
    private final int hidden;

    Grabs(XConnection x) {
        this.x = x;
        hidden = x.createHiddenWindow();
    }

    boolean keyboardIsGrabbed() {
        return isTaken(Xcb.grabKeyboard(x.handle(), 0, hidden, X11.CURRENT_TIME, X11.GRAB_ASYNC, X11.GRAB_ASYNC));
    }

    boolean pointerIsGrabbed() {
        return isTaken(Xcb.grabPointer(
                x.handle(), 0, hidden, 0, X11.GRAB_ASYNC, X11.GRAB_ASYNC, X11.NONE, X11.NONE, X11.CURRENT_TIME));
    }

    private boolean isTaken(int cookie) {
        return x.requireReply(cookie).get(1) == X11.ALREADY_GRABBED;
    }
}
