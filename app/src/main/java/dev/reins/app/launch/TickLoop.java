package dev.reins.app.launch;

import dev.reins.engine.executor.InputExecutor;
import dev.reins.engine.trace.Trace;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** The thread that ticks the executor: when a tick is due, and at once when woken. */
final class TickLoop implements AutoCloseable {
    private final AtomicBoolean woken = new AtomicBoolean();
    private volatile @Nullable Thread thread;
    private volatile boolean closed;

    void start(InputExecutor executor, Trace trace) {
        thread = Thread.ofPlatform().daemon().name("reins-tick").start(() -> run(executor, trace));
    }

    void wake() {
        woken.set(true);
        LockSupport.unpark(thread);
    }

    @Override
    public void close() {
        closed = true;
        wake();
    }

    private void run(InputExecutor executor, Trace trace) {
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
                LockSupport.parkNanos(dueNanos - nowNanos);
            }
        }
    }

    private static int saturated(long nanos) {
        return (int) Math.min(nanos, Integer.MAX_VALUE);
    }
}
