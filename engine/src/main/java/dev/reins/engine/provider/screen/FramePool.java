package dev.reins.engine.provider.screen;

import dev.reins.engine.action.Interruption;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.session.Game;
import dev.reins.engine.sight.Frame;
import java.lang.ref.SoftReference;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/** Lends fresh frames, a few at a time and in arrays that are used again: one frame of 4K takes 33 MB. */
final class FramePool {
    private static final int AT_ONCE = 3;
    private static final int PATIENCE_SECONDS = 10;

    private final Semaphore turns = new Semaphore(AT_ONCE, true);
    private final Deque<SoftReference<Frame>> spent = new ConcurrentLinkedDeque<>();

    /** The work may draw on the frame, and must not keep it. */
    <T> T withFrameOf(Game game, Function<Frame, T> work) {
        awaitTurn();
        try {
            SoftReference<Frame> last = spent.pollFirst();
            Frame frame = game.seat().frames().capture(game.windowId(), last == null ? null : last.get());
            T result = work.apply(frame);
            spent.addFirst(new SoftReference<>(frame));
            return result;
        } finally {
            turns.release();
        }
    }

    private void awaitTurn() {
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
