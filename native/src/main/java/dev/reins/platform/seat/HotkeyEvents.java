package dev.reins.platform.seat;

import dev.reins.engine.input.Input;
import dev.reins.engine.seat.Hotkeys;
import dev.reins.engine.seat.SeatEvents;

/** Hears some chords among a seat's events, and nothing else. */
public record HotkeyEvents(Hotkeys hotkeys, Runnable struck) implements SeatEvents {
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
        System.getLogger(HotkeyEvents.class.getName())
                .log(System.Logger.Level.WARNING, "Hotkeys no longer work: {0}", why);
    }
}
