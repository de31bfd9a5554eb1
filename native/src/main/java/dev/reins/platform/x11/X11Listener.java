package dev.reins.platform.x11;

import dev.reins.engine.input.Input;
import dev.reins.engine.seat.SeatEvents;
import dev.reins.engine.seat.SeatException;
import dev.reins.engine.seat.SeatProbe.Focus;
import dev.reins.platform.seat.FocusReports;
import dev.reins.platform.unix.Punctuality;
import java.nio.ByteBuffer;
import java.util.BitSet;

/** Hears people's input and the watched window's focus, on a connection and a thread of its own. */
final class X11Listener {
    // The types of the messages to its own window. Nobody else reads them, so they need not be atoms of their own.
    static final int BATCH_ENDED = 1;
    private static final int WATCH = 2;

    private final XConnection x;
    private final SentLedger ledger;
    private final Inbox inbox;
    private final FocusTracker focus;
    private final ButtonMap buttons;
    private final int mailbox;
    private final int xinput;
    private final BitSet xtestDevices = new BitSet();
    private final FocusReports reports = new FocusReports();

    X11Listener(XConnection x, SentLedger ledger) {
        this.x = x;
        this.ledger = ledger;
        inbox = new Inbox(x);
        focus = new FocusTracker(x, inbox);
        buttons = new ButtonMap(x, inbox);
        mailbox = x.createHiddenWindow();
        xinput = XInput.enable(x);
    }

    void start(SeatEvents events) {
        ledger.openMailbox(mailbox);
        XInput.selectRawEvents(x);
        findXTestDevices();
        inbox.add(event -> read(event, events));
        Thread.ofPlatform().daemon().name("reins-listener").start(() -> run(events));
    }

    /** Any thread may call it. No change of focus after it returns is missed. */
    void watch(int window) {
        Xcb.sendEvent(
                x.handle(), 0, mailbox, 0, X11.clientMessage(mailbox, WATCH).putInt(12, window));
        if (window == X11.NONE) {
            x.flush();
        } else {
            x.selectEvents(window, FocusTracker.EVENTS);
        }
    }

    private void run(SeatEvents events) {
        Punctuality.request();
        try {
            while (!x.isClosed()) {
                inbox.awaitOne();
                if (focus.isStirred()) {
                    reportFocus(events);
                }
            }
        } catch (RuntimeException e) {
            // Whatever stopped the listener, the panic keys went with it.
            if (!x.isClosed()) {
                events.seatLost(e instanceof SeatException ? String.valueOf(e.getMessage()) : e.toString());
            }
        }
    }

    private void reportFocus(SeatEvents events) {
        Focus now = focus.current();
        if (focus.isFollowing()) {
            reports.report(now, focus.takeLapse(), events);
        }
    }

    private void read(ByteBuffer event, SeatEvents events) {
        int type = X11.typeOf(event);
        if (type == X11.CLIENT_MESSAGE && event.getInt(8) == BATCH_ENDED) {
            ledger.settle(event.getInt(12));
        } else if (type == X11.CLIENT_MESSAGE && event.getInt(8) == WATCH) {
            reports.forget();
            focus.follow(event.getInt(12));
        } else if (type == X11.GENERIC_EVENT && (event.get(1) & 0xFF) == xinput) {
            if (XInput.typeOf(event) == XInput.HIERARCHY_CHANGED) {
                findXTestDevices();
            } else if (XInput.isFromTheDeviceItself(event) && !isOurs(event)) {
                reportInput(XInput.typeOf(event), XInput.detailOf(event), events);
            }
        }
    }

    private boolean isOurs(ByteBuffer raw) {
        return xtestDevices.get(XInput.sourceOf(raw)) && ledger.claim(XInput.typeOf(raw), XInput.detailOf(raw));
    }

    private void reportInput(int rawType, int detail, SeatEvents events) {
        Input input = switch (rawType) {
            case XInput.RAW_KEY_PRESS, XInput.RAW_KEY_RELEASE -> Codes.key(detail);
            case XInput.RAW_BUTTON_PRESS, XInput.RAW_BUTTON_RELEASE -> Codes.button(buttons.logicalFor(detail));
            default -> null;
        };
        if (rawType == XInput.RAW_KEY_RELEASE || rawType == XInput.RAW_BUTTON_RELEASE) {
            if (input != null) {
                events.personReleased(input);
            }
        } else if (input != null) {
            events.personPressed(input);
        } else {
            events.personActed();
        }
    }

    private void findXTestDevices() {
        xtestDevices.clear();
        for (XInput.Device device : XInput.devices(x)) {
            xtestDevices.set(device.id(), device.isXTest());
        }
    }
}
