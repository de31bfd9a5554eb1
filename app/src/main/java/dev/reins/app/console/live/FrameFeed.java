package dev.reins.app.console.live;

import dev.reins.app.console.core.Notices;
import dev.reins.engine.sight.Frame;
import dev.reins.engine.sight.FrameSource;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Captures the game on a worker, scaled to the size at which it is shown, for as long as somebody keeps asking. A
 * picture that has not changed is not handed over.
 */
final class FrameFeed {
    private static final long PERIOD_NANOS = 1_000_000_000 / 32;
    private static final long RESTING_PERIOD_NANOS = 100_000_000;
    private static final long FRAMES_BEFORE_REST = 30;
    private static final long FORGOTTEN_NANOS = 750_000_000;

    private final Executor workers;
    private final Runnable onNews;
    private final AtomicBoolean running = new AtomicBoolean();
    private final AtomicReference<@Nullable News> news = new AtomicReference<>();
    private volatile @Nullable Wish wish;
    private volatile long wishedNanos;

    /** The room is in the screen's own pixels. A new {@code epoch} asks for the picture even if it has not changed. */
    record Wish(FrameSource source, long window, long epoch, int roomWidth, int roomHeight) {}

    sealed interface News {}

    record NoPicture(String why) implements News {}

    /** {@code frame} may be smaller than the window. */
    record Picture(Frame frame, int windowWidth, int windowHeight) implements News {}

    FrameFeed(Executor workers, Runnable onNews) {
        this.workers = workers;
        this.onNews = onNews;
    }

    /** Call it on every pulse. Returns what is new since the last call, if anything. */
    @Nullable
    News poll(Wish wanted) {
        wish = wanted;
        wishedNanos = System.nanoTime();
        if (running.compareAndSet(false, true)) {
            workers.execute(this::run);
        }
        return news.getAndSet(null);
    }

    private void run() {
        try {
            Camera camera = new Camera();
            long dueNanos = System.nanoTime();
            while (System.nanoTime() - wishedNanos < FORGOTTEN_NANOS) {
                camera.shoot(Objects.requireNonNull(wish));
                long period = camera.unchanged > FRAMES_BEFORE_REST ? RESTING_PERIOD_NANOS : PERIOD_NANOS;
                dueNanos = Math.max(dueNanos + period, System.nanoTime());
                LockSupport.parkNanos(dueNanos - System.nanoTime());
            }
        } finally {
            running.set(false);
        }
    }

    /** Two frames take turns: one to compare with, and one to capture into. */
    private final class Camera {
        private @Nullable Wish served;
        private @Nullable Frame latest;
        private @Nullable Frame spent;
        private long unchanged;

        void shoot(Wish wanted) {
            try {
                Frame frame = wanted.source().capture(wanted.window(), spent);
                if (wanted.equals(served)
                        && latest != null
                        && latest.width() == frame.width()
                        && Arrays.equals(latest.pixels(), frame.pixels())) {
                    spent = frame;
                    unchanged++;
                } else {
                    news.set(new Picture(
                            frame.fittedTo(wanted.roomWidth(), wanted.roomHeight()), frame.width(), frame.height()));
                    spent = latest;
                    latest = frame;
                    served = wanted;
                    unchanged = 0;
                    onNews.run();
                }
            } catch (RuntimeException failure) {
                news.set(new NoPicture(Notices.explain(failure)));
                served = null;
                unchanged = Long.MAX_VALUE / 2;
            }
        }
    }
}
