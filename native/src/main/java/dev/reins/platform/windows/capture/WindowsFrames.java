package dev.reins.platform.windows.capture;

import dev.reins.engine.sight.Frame;
import dev.reins.engine.sight.FrameSource;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Captures on a thread of its own, since Windows waits without limit for a program that has hung. */
public final class WindowsFrames implements FrameSource {
    private static final Duration ANSWER_WITHIN = Duration.ofSeconds(3);

    private final Capturer capturer = new Capturer();
    private final ThreadPoolExecutor thread = new ThreadPoolExecutor(
            1,
            1,
            0,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            Thread.ofPlatform().daemon().name("reins-capture").factory());

    @Override
    public Frame capture(long window, @Nullable Frame spent) {
        Future<Frame> frame;
        try {
            frame = thread.submit(() -> capturer.capture(window, spent));
        } catch (RejectedExecutionException _) {
            throw Capturer.unusable("The window's display has been closed.");
        }
        try {
            return frame.get(ANSWER_WITHIN.toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException failure) {
            throw failure.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(failure);
        } catch (TimeoutException | InterruptedException stopped) {
            if (stopped instanceof InterruptedException) {
                Thread.currentThread().interrupt();
            }
            frame.cancel(false);
            thread.purge();
            throw Capturer.unusable("The window's program does not answer. Try again.");
        }
    }

    @Override
    public synchronized void close() {
        if (!thread.isShutdown()) {
            thread.execute(capturer::close);
            thread.shutdown();
        }
    }
}
