package dev.reins.platform.x11;

import dev.reins.engine.geometry.Rect;
import dev.reins.engine.seat.Seat;
import dev.reins.platform.Platform;
import dev.reins.platform.testing.TestDisplay;
import dev.reins.platform.testing.Witness;
import dev.reins.platform.testing.WitnessedStage;

/** A real display around an X11 seat. */
record X11Stage(TestDisplay display, Witness witness, Seat seat, long game, long otherWindow)
        implements WitnessedStage {
    static X11Stage on(TestDisplay display) {
        Witness witness = new Witness(display);
        long other = witness.openWindow("Other", new Rect(950, 50, 200, 200));
        long game = witness.openWindow("Game", new Rect(100, 50, 800, 600));
        witness.focus(game);
        return new X11Stage(display, witness, Platform.current().openSeat(display.address()), game, other);
    }

    @Override
    public Rect gameArea() {
        return witness.clientArea(game);
    }

    @Override
    public void loseDisplay() {
        display.close();
    }

    @Override
    public void close() {
        witness.close();
        display.close();
    }
}
