package dev.reins.engine.time;

import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.CompletableFuture;

/** Clocks and timers. */
public interface Time {
    /** A monotonic clock. Every {@code …Nanos} instant in Reins is on it. */
    long nanos();

    Instant now();

    /** Runs a short task later, on some other thread. Running the result calls it off. */
    Runnable after(Duration delay, Runnable task);

    /** Blocks the caller. False if the timers have stopped, as they do when Reins closes. */
    default boolean sleep(Duration delay) {
        CompletableFuture<Void> woken = new CompletableFuture<>();
        after(delay, () -> woken.complete(null));
        return Futures.await(woken, delay.plusSeconds(5));
    }

    /** The wall-clock time of an instant on the monotonic clock. */
    default long epochMillisAt(long nanos) {
        return now().toEpochMilli() + (nanos - nanos()) / 1_000_000;
    }
}
