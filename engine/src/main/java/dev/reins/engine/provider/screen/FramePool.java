package dev.reins.engine.provider.screen;

import dev.reins.engine.action.Interruption;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.session.Game;
import dev.reins.engine.sight.Frame;
import dev.reins.engine.time.Time;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Lends fresh frames, a few at a time. One array is kept for the next while they are wanted: at 4K it takes 33 MB. */
final class FramePool {
    private static final int AT_ONCE = 3;
    private static final int PATIENCE_SECONDS = 10;
    private static final Duration LINGER = Duration.ofSeconds(30);

    private final Time time;
    private final Semaphore observers = new Semaphore(AT_ONCE, true);
    private final Semaphore others = new Semaphore(AT_ONCE, true);
    private @Nullable Frame spare;
    private long sparedNanos;
    private boolean dropIsPlanned;

    FramePool(Time time) {
        this.time = time;
    }

    /** The work may draw on the frame, and must not keep it. */
    <T> T withFrameOf(Game game, Function<Frame, T> work) {
        return lend(others, game, work);
    }

    /** Observers have a queue of their own, so that a press or a turn never waits behind them. */
    <T> T forObserver(Game game, Function<Frame, T> work) {
        return lend(observers, game, work);
    }

    private <T> T lend(Semaphore turns, Game game, Function<Frame, T> work) {
        awaitTurn(turns);
        try {
            Frame frame = game.seat().frames().capture(game.windowId(), takeSpare());
            T result = work.apply(frame);
            keep(frame);
            return result;
        } finally {
            turns.release();
        }
    }

    private synchronized @Nullable Frame takeSpare() {
        Frame taken = spare;
        spare = null;
        return taken;
    }

    private synchronized void keep(Frame frame) {
        spare = frame;
        sparedNanos = time.nanos();
        if (!dropIsPlanned) {
            dropIfUnwanted();
        }
    }

    private synchronized void dropIfUnwanted() {
        Duration left = LINGER.minusNanos(time.nanos() - sparedNanos);
        dropIsPlanned = left.isPositive();
        if (dropIsPlanned) {
            time.after(left, this::dropIfUnwanted);
        } else {
            spare = null;
        }
    }

    private static void awaitTurn(Semaphore turns) {
        try {
            if (!turns.tryAcquire(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                throw new Refusal(Code.BUSY, "Too many callers are looking at the window at once. Try again.");
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw new Interruption("Reins is stopping.");
        }
    }
}
