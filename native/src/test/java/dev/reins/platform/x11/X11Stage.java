package dev.reins.platform.x11;

import dev.reins.engine.geometry.Rect;
import dev.reins.engine.input.Input;
import dev.reins.engine.seat.Seat;
import dev.reins.engine.seat.SeatContract;
import dev.reins.platform.Platform;
import dev.reins.platform.testing.TestDisplay;
import dev.reins.platform.testing.Witness;
import java.util.Set;

/** A real display around an X11 seat. Its person works through XTEST, which is the harder one to tell from Reins. */
record X11Stage(TestDisplay display, Witness witness, Seat seat, long game, long otherWindow)
        implements SeatContract.Stage {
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
    public void focus(long window) {
        witness.focus(window);
    }

    @Override
    public void destroy(long window) {
        witness.closeWindow(window);
    }

    @Override
    public void cover(Rect screenArea) {
        witness.openPopup(screenArea);
    }

    @Override
    public void capturePointer() {
        witness.capturePointer(game);
    }

    @Override
    public void personPresses(Input input) {
        witness.remotePerson().press(input);
    }

    @Override
    public void personReleases(Input input) {
        witness.remotePerson().release(input);
    }

    @Override
    public void personMoves() {
        witness.remotePerson().moveBy(1, 1);
    }

    @Override
    public Set<Input> down() {
        return witness.down();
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
