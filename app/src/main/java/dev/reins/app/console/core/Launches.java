package dev.reins.app.console.core;

import java.util.concurrent.CompletableFuture;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;

/** The game that is starting, if one is. */
public final class Launches {
    private final ReadOnlyStringWrapper starting = new ReadOnlyStringWrapper("");
    private final ReadOnlyStringWrapper failure = new ReadOnlyStringWrapper("");
    private final Threads threads;

    public Launches(Threads threads) {
        this.threads = threads;
    }

    /** Its name, or nothing. */
    public ReadOnlyStringProperty starting() {
        return starting.getReadOnlyProperty();
    }

    /** Why the latest launch failed, or nothing. */
    public ReadOnlyStringProperty failure() {
        return failure.getReadOnlyProperty();
    }

    /** Runs a launch that blocks until its game is armed, on a worker. Any thread may call it. */
    public void follow(String game, Runnable launch) {
        threads.ui().execute(() -> {
            failure.set("");
            starting.set(game);
            threads.whenDone(CompletableFuture.runAsync(launch, threads.workers()), _ -> starting.set(""), why -> {
                failure.set(Notices.explain(why));
                starting.set("");
            });
        });
    }
}
