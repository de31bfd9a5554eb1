package dev.reins.app.console.core;

import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Asks a slow question on a worker, one at a time, and gives the answers to the JavaFX thread. */
public final class Poller<T> {
    private final Threads threads;
    private final Consumer<T> onAnswer;
    private final Consumer<Throwable> onFailure;
    private boolean busy;
    private @Nullable Supplier<T> next;

    public Poller(Threads threads, Consumer<T> onAnswer, Consumer<Throwable> onFailure) {
        this.threads = threads;
        this.onAnswer = onAnswer;
        this.onFailure = onFailure;
    }

    /** While a question is under way, only the latest of those that follow is kept. */
    public void ask(Supplier<T> question) {
        if (busy) {
            next = question;
            return;
        }
        busy = true;
        threads.inBackground(
                question,
                answer -> finish(() -> onAnswer.accept(answer)),
                failure -> finish(() -> onFailure.accept(failure)));
    }

    private void finish(Runnable report) {
        Supplier<T> waiting = next;
        next = null;
        busy = false;
        report.run();
        if (waiting != null) {
            ask(waiting);
        }
    }
}
