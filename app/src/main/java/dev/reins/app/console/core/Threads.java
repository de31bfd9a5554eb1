package dev.reins.app.console.core;

import dev.reins.engine.time.Futures;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * The one place where work leaves the JavaFX thread, and results come back to it.
 *
 * @param workers may block
 * @param ui the JavaFX thread; a test with no display gives its own
 */
public record Threads(Executor workers, Executor ui) {
    /** Does the work on a worker, then hands its result or its failure to the JavaFX thread. */
    public <T> void inBackground(Supplier<T> work, Consumer<T> onValue, Consumer<Throwable> onFailure) {
        whenDone(CompletableFuture.supplyAsync(work, workers), onValue, onFailure);
    }

    public <T> void whenDone(CompletableFuture<T> future, Consumer<T> onValue, Consumer<Throwable> onFailure) {
        Futures.then(
                future,
                value -> ui.execute(() -> onValue.accept(value)),
                failure -> ui.execute(() -> onFailure.accept(failure)));
    }

    /** Does the work on a worker, and hands only a failure to the JavaFX thread. */
    public void inBackground(Runnable work, Consumer<Throwable> onFailure) {
        whenDone(CompletableFuture.runAsync(work, workers), _ -> {}, onFailure);
    }
}
