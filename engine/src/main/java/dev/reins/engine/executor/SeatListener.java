package dev.reins.engine.executor;

import dev.reins.engine.input.Input;
import dev.reins.engine.seat.Hotkeys;
import dev.reins.engine.seat.Seat;
import dev.reins.engine.seat.SeatEvents;
import dev.reins.engine.session.Game;
import dev.reins.engine.session.State;
import dev.reins.engine.settings.Safety;
import dev.reins.engine.time.Time;

/** Turns one seat's events into alerts, on that seat's listener thread. */
final class SeatListener implements SeatEvents {
    private static final System.Logger LOG = System.getLogger("dev.reins.executor");

    private final Seat seat;
    private final Time time;
    private final InputExecutor executor;
    private final Runnable resume;
    private final Hotkeys panicKeys;
    private final Hotkeys resumeKeys;

    SeatListener(Seat seat, Safety safety, Time time, InputExecutor executor, Runnable resume) {
        this.seat = seat;
        this.time = time;
        this.executor = executor;
        this.resume = resume;
        panicKeys = new Hotkeys(safety.panicKeys(), seat.desktop().layout());
        resumeKeys = new Hotkeys(safety.resumeKeys(), seat.desktop().layout());
    }

    @Override
    public void personPressed(Input input) {
        if (panicKeys.pressed(input)) {
            executor.alerts.panicKeys(time.nanos());
        }
        personActed();
        if (resumeKeys.pressed(input)) {
            resume.run();
        }
    }

    @Override
    public void personReleased(Input input) {
        panicKeys.released(input);
        resumeKeys.released(input);
        executor.alerts.touched(time.nanos());
    }

    @Override
    public void personActed() {
        executor.alerts.touched(time.nanos());
        if (isGamesSeat()) {
            // A moving mouse reports a thousand times a second, and only its first report is in a hurry.
            State state = executor.view().state();
            executor.alerts.personActed(state == State.ARMED || state == State.MANUAL);
        }
    }

    @Override
    public void focusLost() {
        if (isGamesSeat()) {
            executor.alerts.focusChanged(true);
        }
    }

    @Override
    public void focusGained() {
        executor.alerts.focusChanged(false);
    }

    @Override
    public void seatLost(String why) {
        LOG.log(System.Logger.Level.INFO, "A display was lost: {0}", why);
        executor.alerts.seatLost(seat);
    }

    private boolean isGamesSeat() {
        Game game = executor.view().game();
        return game != null && game.seat().equals(seat);
    }
}
