package dev.reins.engine.time;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;

/** Ends a chain of futures without losing its failure. */
public final class Futures {
    private Futures() {}

    /** Runs the task once the future is done, however it ended. */
    public static void whenDone(CompletableFuture<?> future, Runnable task) {
        then(future, _ -> task.run(), _ -> task.run());
    }

    /** Blocks until the future is done, and throws what it failed with. Returns false if the time ran out first. */
    public static boolean await(Future<?> future, Duration patience) {
        try {
            future.get(patience.toNanos(), TimeUnit.NANOSECONDS);
            return true;
        } catch (TimeoutException _) {
            return false;
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            return false;
        } catch (ExecutionException failure) {
            throw failure.getCause() instanceof RuntimeException cause
                    ? cause
                    : new CompletionException(failure.getCause());
        }
    }

    /** Hands over the value, or else what went wrong, in the future or in {@code onValue}. */
    @SuppressWarnings("FutureReturnValueIgnored") // The last stage only reports.
    public static <T> void then(CompletableFuture<T> future, Consumer<T> onValue, Consumer<Throwable> onFailure) {
        future.thenAccept(onValue).whenComplete((_, failure) -> {
            if (failure != null) {
                onFailure.accept(
                        failure instanceof CompletionException && failure.getCause() != null
                                ? failure.getCause()
                                : failure);
            }
        });
    }
}
