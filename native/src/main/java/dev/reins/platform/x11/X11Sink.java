package dev.reins.platform.x11;

import dev.reins.engine.input.Button;
import dev.reins.engine.input.Input;
import dev.reins.engine.input.InputSet;
import dev.reins.engine.input.Key;
import dev.reins.engine.input.ScrollDirection;
import dev.reins.engine.seat.InputSink;
import dev.reins.engine.seat.SeatProbe;
import java.nio.ByteBuffer;

/** Makes input with XTEST. For one thread at a time; it allocates nothing. */
final class X11Sink implements InputSink {
    private static final int ABSOLUTE = 0;
    private static final int RELATIVE = 1;

    private final XConnection x;
    private final Inbox inbox;
    private final FocusTracker focus;
    private final SentLedger ledger;
    private final ButtonMap buttons;
    private final ByteBuffer endOfBatch = X11.clientMessage(X11.NONE, X11Listener.BATCH_ENDED);
    private final ByteBuffer keyUp = X11.struct(X11.EVENT_BYTES);
    private final InputSet releasedKeys = new InputSet();
    private int announced;
    private int lastDx;
    private int lastDy;
    private boolean rehearsing;
    private volatile int target;

    X11Sink(XConnection x, Inbox inbox, FocusTracker focus, SentLedger ledger) {
        this.x = x;
        this.inbox = inbox;
        this.focus = focus;
        this.ledger = ledger;
        buttons = new ButtonMap(x, inbox);

        XTest.enable(x);
        keyUp.put(0, (byte) X11.KEY_RELEASE).putInt(8, x.root()).put(30, (byte) 1);
    }

    /** Names the window that must hear of each key's release, even once it has lost the focus. */
    void aimAt(int window) {
        target = window;
    }

    /** Runs with every key and button sent as number 0, which the server refuses. Only before there is a target. */
    void rehearse(Runnable sending) {
        rehearsing = true;
        try {
            sending.run();
        } finally {
            rehearsing = false;
        }
        x.sync();
        inbox.drainQueued();
    }

    void rehearseAKey() {
        rehearse(() -> {
            press(Key.KEY_W);
            release(Button.LEFT);
            release(Key.KEY_W);
            flush();
        });
    }

    @Override
    public void press(Input input) {
        if (input instanceof Key) {
            releasedKeys.remove(input);
            send(X11.KEY_PRESS, XInput.RAW_KEY_PRESS, Codes.of(input));
        } else {
            send(X11.BUTTON_PRESS, XInput.RAW_BUTTON_PRESS, physical(Codes.of(input)));
        }
    }

    @Override
    public void release(Input input) {
        if (input instanceof Key) {
            releasedKeys.add(input);
            send(X11.KEY_RELEASE, XInput.RAW_KEY_RELEASE, Codes.of(input));
        } else {
            send(X11.BUTTON_RELEASE, XInput.RAW_BUTTON_RELEASE, physical(Codes.of(input)));
        }
    }

    /**
     * SDL 2 drops a raw motion that equals the one before it in the same millisecond, and a busy server stamps several
     * ticks' motions alike. So a repeat goes as two unequal parts, where it is large enough to have them.
     */
    @Override
    public void moveBy(int dx, int dy) {
        boolean repeats = dx == lastDx && dy == lastDy && Math.abs(dx) + Math.abs(dy) > 2;
        lastDx = repeats ? Integer.signum(dx) : dx;
        lastDy = repeats ? (dx == 0 ? Integer.signum(dy) : 0) : dy;
        if (repeats) {
            move(RELATIVE, dx - lastDx, dy - lastDy);
        }
        move(RELATIVE, lastDx, lastDy);
    }

    @Override
    public void moveTo(int screenX, int screenY) {
        move(ABSOLUTE, screenX, screenY);
    }

    @Override
    public void scroll(ScrollDirection direction) {
        int button = physical(Codes.of(direction));
        send(X11.BUTTON_PRESS, XInput.RAW_BUTTON_PRESS, button);
        send(X11.BUTTON_RELEASE, XInput.RAW_BUTTON_RELEASE, button);
    }

    @Override
    public void flush() {
        int mailbox = ledger.mailbox();
        if (mailbox != X11.NONE && announced != ledger.count()) {
            announced = ledger.count();
            Xcb.sendEvent(x.handle(), 0, mailbox, 0, endOfBatch.putInt(12, announced));
        }
        x.flush();
        if (!releasedKeys.isEmpty()) {
            tellAnUnfocusedTarget();
            releasedKeys.clear();
        }
    }

    /** A release goes where the focus is, and a game that ignores losing the focus would walk on without it. */
    private void tellAnUnfocusedTarget() {
        int window = target;
        if (window == X11.NONE || focus.focusOf(window) != SeatProbe.Focus.ELSEWHERE) {
            return;
        }
        keyUp.putInt(12, window);
        for (int i = releasedKeys.nextIndex(0); i >= 0; i = releasedKeys.nextIndex(i + 1)) {
            keyUp.put(1, (byte) Codes.of(InputSet.inputAt(i)));
            // With no mask, it goes to the client that made the window, however that client listens for keys.
            Xcb.sendEvent(x.handle(), 0, window, 0, keyUp);
        }
        x.flush();
    }

    private int physical(int logicalButton) {
        inbox.drainArrived();
        return buttons.physicalFor(logicalButton);
    }

    private void send(int type, int rawType, int detail) {
        ledger.add(rawType, detail);
        XTest.fakeInput(x.handle(), type, rehearsing ? 0 : detail, 0, X11.NONE, 0, 0, 0);
    }

    private void move(int mode, int horizontal, int vertical) {
        ledger.add(XInput.RAW_MOTION, 0);
        XTest.fakeInput(
                x.handle(),
                X11.MOTION_NOTIFY,
                mode,
                0,
                mode == ABSOLUTE ? x.root() : X11.NONE,
                horizontal,
                vertical,
                0);
    }
}
