package dev.reins.app.launch;

import dev.reins.engine.executor.InputExecutor;
import dev.reins.engine.trace.Trace;
import dev.reins.platform.Platform;
import dev.reins.platform.seat.Alarm;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** The thread that ticks the executor: when a tick is due, and at once when woken. */
final class TickLoop implements AutoCloseable {
    private final AtomicBoolean woken = new AtomicBoolean();
    private volatile @Nullable Alarm alarm;
    private volatile boolean closed;

    void start(InputExecutor executor, Trace trace) {
        Thread.ofPlatform().daemon().name("reins-tick").start(() -> {
            try (Alarm opened = Platform.current().openAlarm()) {
                alarm = opened;
                run(executor, trace, opened);
            }
        });
    }

    void wake() {
        woken.set(true);
        Alarm opened = alarm;
        if (opened != null) {
            opened.wake();
        }
    }

    @Override
    public void close() {
        closed = true;
        wake();
    }

    private void run(InputExecutor executor, Trace trace, Alarm sleeper) {
        long dueNanos = System.nanoTime();
        while (!closed) {
            long nowNanos = System.nanoTime();
            if (woken.getAndSet(false) || nowNanos >= dueNanos) {
                long lateNanos = Math.max(0, nowNanos - dueNanos);
                dueNanos = executor.tick(nowNanos);
                if (executor.wasBusy()) {
                    trace.add(
                            Trace.Kind.TICK,
                            nowNanos,
                            saturated(lateNanos),
                            saturated(System.nanoTime() - nowNanos),
                            0);
                }
            } else {
                sleeper.sleep(dueNanos - nowNanos);
            }
        }
    }

    private static int saturated(long nanos) {
        return (int) Math.min(nanos, Integer.MAX_VALUE);
    }
}
