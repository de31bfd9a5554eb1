package dev.reins.platform.seat;

import dev.reins.engine.seat.SeatEvents;
import dev.reins.engine.seat.SeatProbe.Focus;
import org.jspecify.annotations.Nullable;

/** Turns readings of the watched window's focus into one event for each change. For the listener's thread. */
public final class FocusReports {
    private @Nullable Focus reported;

    /** For when another window is watched. */
    public void forget() {
        reported = null;
    }

    /** {@code lapsed} says that the focus has been elsewhere since the last reading, however briefly. */
    public void report(Focus now, boolean lapsed, SeatEvents events) {
        boolean left = now != reported && (reported == Focus.HELD || now == Focus.WINDOW_GONE);
        boolean lost = left || (lapsed && reported != Focus.ELSEWHERE);
        if (lost) {
            events.focusLost();
        }
        if (now == Focus.HELD && (lost || reported != Focus.HELD)) {
            events.focusGained();
        }
        reported = now;
    }
}
