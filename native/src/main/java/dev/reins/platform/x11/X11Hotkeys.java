package dev.reins.platform.x11;

import dev.reins.engine.input.ChordName;
import dev.reins.engine.input.Input;
import dev.reins.engine.seat.DisplayAddress;
import dev.reins.engine.seat.Hotkeys;
import dev.reins.engine.seat.SeatEvents;
import dev.reins.engine.seat.SeatException;
import java.util.List;

/** Listens for some chords on a display, and does nothing else there. */
public final class X11Hotkeys implements SeatEvents, AutoCloseable {

    private final Hotkeys hotkeys;
    private final Runnable struck;
    private final XConnection x;

    public X11Hotkeys(DisplayAddress address, List<ChordName> chords, Runnable struck) {
        this.struck = struck;
        hotkeys = new Hotkeys(chords, Layouts.of(address));
        x = XConnection.open(address);
        try {
            new X11Listener(x, new SentLedger()).start(this);
        } catch (SeatException e) {
            x.close();
            throw e;
        }
    }

    @Override
    public void personPressed(Input input) {
        if (hotkeys.pressed(input)) {
            struck.run();
        }
    }

    @Override
    public void personReleased(Input input) {
        hotkeys.released(input);
    }

    @Override
    public void personActed() {}

    @Override
    public void focusLost() {}

    @Override
    public void focusGained() {}

    @Override
    public void seatLost(String why) {
        System.getLogger(X11Hotkeys.class.getName())
                .log(System.Logger.Level.WARNING, "Hotkeys no longer work: {0}", why);
    }

    @Override
    public void close() {
        x.close();
    }
}
