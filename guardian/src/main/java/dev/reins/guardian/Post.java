package dev.reins.guardian;

import dev.reins.engine.input.ChordName;
import dev.reins.engine.input.Input;
import dev.reins.engine.input.InputSet;
import dev.reins.engine.seat.Hotkeys;
import dev.reins.engine.seat.ReleaseOnlySeat;
import dev.reins.engine.seat.SeatEvents;
import dev.reins.engine.seat.SeatException;
import dev.reins.engine.shared.HaltCause;
import java.util.List;

/** The guardian's watch on one seat. */
final class Post implements SeatEvents {
    private final ReleaseOnlySeat seat;
    private final Hotkeys panicKeys;
    private final Guardian guardian;
    private volatile long watched;

    Post(ReleaseOnlySeat seat, List<ChordName> panicKeys, Guardian guardian) {
        this.seat = seat;
        this.panicKeys = new Hotkeys(panicKeys, seat.layout());
        this.guardian = guardian;
    }

    /** False if the display is lost, which takes its keys with it. */
    boolean release(InputSet held) {
        try {
            seat.release(held);
            return true;
        } catch (SeatException _) {
            return false;
        }
    }

    void watch(long window) {
        if (window != watched) {
            watched = window;
            try {
                seat.watch(window);
            } catch (SeatException _) {
                // The core's own connections are lost too, and it halts.
            }
        }
    }

    void close() {
        seat.close();
    }

    @Override
    public void personPressed(Input input) {
        if (panicKeys.pressed(input)) {
            guardian.halt(HaltCause.PANIC);
        }
    }

    @Override
    public void personReleased(Input input) {
        panicKeys.released(input);
    }

    @Override
    public void personActed() {}

    @Override
    public void focusLost() {
        guardian.focusLeft(watched);
    }

    @Override
    public void focusGained() {}

    @Override
    public void seatLost(String why) {
        if (release(new InputSet())) {
            // The display is still there, so this guardian has gone deaf. Failing ends it, and the core starts another.
            throw new SeatException(why);
        }
    }
}
