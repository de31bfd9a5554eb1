package dev.reins.platform.x11;

import dev.reins.engine.input.ChordName;
import dev.reins.engine.seat.DisplayAddress;
import dev.reins.engine.seat.Hotkeys;
import dev.reins.engine.seat.SeatException;
import dev.reins.platform.seat.HotkeyEvents;
import java.util.List;

/** Listens for some chords on a display, and does nothing else there. */
public final class X11Hotkeys implements AutoCloseable {
    private final XConnection x;

    public X11Hotkeys(DisplayAddress address, List<ChordName> chords, Runnable struck) {
        HotkeyEvents events = new HotkeyEvents(new Hotkeys(chords, Layouts.of(address)), struck);
        x = XConnection.open(address);
        try {
            new X11Listener(x, new SentLedger()).start(events);
        } catch (SeatException e) {
            x.close();
            throw e;
        }
    }

    @Override
    public void close() {
        x.close();
    }
}
