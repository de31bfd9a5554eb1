package dev.reins.platform.x11;

import dev.reins.engine.input.KeyLayout;
import dev.reins.engine.seat.DisplayAddress;
import dev.reins.engine.seat.SeatException;

/** Keeps a display's layout, and reads it again only when the server says that it may have changed. */
final class Layouts {
    private static final int NO_INCLUDES_OR_ENVIRONMENT = 0b11;
    private static final int NEW_KEYBOARD_NOTIFY = 1;
    private static final int MAP_NOTIFY = 1 << 1;
    private static final int STATE_NOTIFY = 1 << 2;
    private static final int EVERY_PART_OF_THE_MAP = 0xFF;
    private static final short LOCKS_AND_GROUP = 1 << 3 | 1 << 4;

    private final XConnection x;
    private final Inbox inbox;
    private final int coreKeyboard;
    private final int xtestKeyboard;
    private KeyLayout layout;
    private boolean stale;

    Layouts(XConnection x, Inbox inbox) {
        this.x = x;
        this.inbox = inbox;
        int xkbEvent = x.requireExtension("XKEYBOARD").firstEvent();
        Xkb.FromServer.setupXkbExtension(x.handle(), 1, 0, 0, 0, 0, 0, 0);
        coreKeyboard = Xkb.FromServer.getCoreKeyboardDeviceId(x.handle());
        // The core keyboard takes on the keymap of whichever device typed last, and for our keys that is XTEST's.
        XInput.enable(x);
        xtestKeyboard = XInput.devices(x).stream()
                .filter(device -> device.isKeyboard() && device.isXTest())
                .mapToInt(XInput.Device::id)
                .min()
                .orElse(coreKeyboard);
        int keymapEvents = NEW_KEYBOARD_NOTIFY | MAP_NOTIFY;
        Xkb.Events.selectEvents(
                x.handle(),
                xtestKeyboard,
                keymapEvents,
                0,
                keymapEvents,
                EVERY_PART_OF_THE_MAP,
                EVERY_PART_OF_THE_MAP,
                new short[2]);
        Xkb.Events.selectEvents(
                x.handle(), coreKeyboard, STATE_NOTIFY, 0, 0, 0, 0, new short[] {LOCKS_AND_GROUP, LOCKS_AND_GROUP});
        inbox.add(event -> stale |= X11.typeOf(event) == xkbEvent);
        layout = read();
    }

    /** The layout of a display that is asked only once. */
    static KeyLayout of(DisplayAddress address) {
        try (XConnection x = XConnection.open(address)) {
            return new Layouts(x, new Inbox(x)).layout;
        }
    }

    KeyLayout current() {
        inbox.drainArrived();
        if (stale) {
            stale = false;
            KeyLayout fresh = read();
            layout = fresh.equals(layout) ? layout : fresh;
        }
        return layout;
    }

    private KeyLayout read() {
        long context = Xkb.contextNew(NO_INCLUDES_OR_ENVIRONMENT);
        long keymap = Xkb.FromServer.keymapNewFromDevice(context, x.handle(), xtestKeyboard, 0);
        long state = keymap == 0 ? 0 : Xkb.FromServer.stateNewFromDevice(keymap, x.handle(), coreKeyboard);
        try {
            if (state == 0) {
                throw new SeatException("Cannot read the display's keyboard layout");
            }
            return new Keymap(
                            keymap,
                            Xkb.stateSerializeMods(state, Xkb.MODS_LOCKED),
                            Xkb.stateSerializeLayout(state, Xkb.LAYOUT_EFFECTIVE))
                    .layout();
        } finally {
            Xkb.stateUnref(state);
            Xkb.keymapUnref(keymap);
            Xkb.contextUnref(context);
        }
    }
}
