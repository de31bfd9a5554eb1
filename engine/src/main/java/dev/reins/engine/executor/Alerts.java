package dev.reins.engine.executor;

import dev.reins.engine.seat.Seat;
import dev.reins.engine.seat.SeatException;
import dev.reins.engine.seat.SeatProbe;
import dev.reins.engine.session.Game;
import dev.reins.engine.shared.HaltCause;
import dev.reins.engine.shared.SharedState;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.atomic.AtomicBoolean;

/** What other threads have noticed since the last tick. Raising one wakes the tick. */
final class Alerts {
    private static final long SAME_PRESS_NANOS = 50_000_000;

    private final SharedState shared;
    private final Runnable wake;
    private final AtomicBoolean personActed = new AtomicBoolean();
    private final AtomicBoolean focusLost = new AtomicBoolean();
    private final Set<Seat> lostSeats = Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));
    private volatile long lastTouchNanos = Long.MIN_VALUE / 2;
    private volatile long notedHaltWord;
    private volatile long notedHaltNanos;
    private volatile boolean guarded;

    Alerts(SharedState shared, Runnable wake) {
        this.shared = shared;
        this.wake = wake;
    }

    void halt(HaltCause cause) {
        shared.halt(cause);
        wake.run();
    }

    /** The guardian hears the same press. If it was first, a second raise would call off the owner's resume. */
    void panicKeys(long nowNanos) {
        long word = shared.haltWord();
        boolean justRaised = word != notedHaltWord || nowNanos - notedHaltNanos < SAME_PRESS_NANOS;
        if (HaltCause.PANIC.isIn(word) && justRaised) {
            wake.run();
        } else {
            halt(HaltCause.PANIC);
        }
    }

    void noteHalt(long word, long nowNanos) {
        if (word != notedHaltWord) {
            notedHaltNanos = nowNanos;
            notedHaltWord = word;
        }
    }

    void touched(long nowNanos) {
        lastTouchNanos = nowNanos;
    }

    void personActed(boolean urgent) {
        personActed.set(true);
        if (urgent) {
            wake.run();
        }
    }

    void focusChanged(boolean lost) {
        if (lost) {
            focusLost.set(true);
        }
        wake.run();
    }

    void seatLost(Seat seat) {
        lostSeats.add(seat);
        wake.run();
    }

    void guardianChanged(boolean alive) {
        guarded = alive;
        if (!alive) {
            shared.halt(HaltCause.GUARDIAN_LOST);
        }
        wake.run();
    }

    boolean takePersonActed() {
        return personActed.getAndSet(false);
    }

    boolean takeFocusLost() {
        return focusLost.getAndSet(false);
    }

    long lastTouchNanos() {
        return lastTouchNanos;
    }

    boolean isGuarded() {
        return guarded;
    }

    /** With its listener gone, a seat counts as gone: nobody would hear a person or a panic key there. */
    SeatProbe.Focus focusOf(Game game) {
        try {
            return lostSeats.contains(game.seat())
                    ? SeatProbe.Focus.WINDOW_GONE
                    : game.seat().probe().focusOf(game.windowId());
        } catch (SeatException _) {
            return SeatProbe.Focus.WINDOW_GONE;
        }
    }
}
