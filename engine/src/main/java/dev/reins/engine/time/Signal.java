package dev.reins.engine.time;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Parks waits until something moves, so that nobody polls. */
public final class Signal {
    public static final long MAX_WAIT_MILLIS = 30_000;

    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();

    /** Runs each listener on the calling thread, in the order in which they came. */
    public void raise() {
        listeners.forEach(Runnable::run);
    }

    public boolean isListenedTo() {
        return !listeners.isEmpty();
    }

    /** Running the result stops the listening. */
    public Runnable listen(Runnable listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }

    /**
     * The first reading that is good enough, taken now and whenever the signal is raised, or the one taken when the
     * wait runs out. Cancelling the result ends the wait.
     */
    public <T> CompletableFuture<T> await(Time time, long waitMillis, Supplier<T> read, Predicate<T> goodEnough) {
        T first = read.get();
        if (waitMillis <= 0 || goodEnough.test(first)) {
            return CompletableFuture.completedFuture(first);
        }
        CompletableFuture<T> result = new CompletableFuture<>();
        Runnable check = () -> offer(result, read, goodEnough);
        Runnable stopListening = listen(check);
        Runnable stopTimer = time.after(
                Duration.ofMillis(Math.min(waitMillis, MAX_WAIT_MILLIS)), () -> offer(result, read, _ -> true));
        Futures.whenDone(result, () -> {
            stopListening.run();
            stopTimer.run();
        });
        check.run();
        return result;
    }

    private static <T> void offer(CompletableFuture<T> result, Supplier<T> read, Predicate<T> goodEnough) {
        try {
            T reading = read.get();
            if (goodEnough.test(reading)) {
                result.complete(reading);
            }
        } catch (RuntimeException failure) {
            result.completeExceptionally(failure);
        }
    }
}
