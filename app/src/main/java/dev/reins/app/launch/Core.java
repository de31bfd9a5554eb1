package dev.reins.app.launch;

import dev.reins.engine.core.Engine;
import dev.reins.engine.core.Ports;
import dev.reins.engine.permission.GrantStore;
import dev.reins.engine.settings.Settings;
import dev.reins.engine.shared.SharedState;
import dev.reins.engine.time.Futures;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** An engine with its threads running. */
final class Core implements AutoCloseable {
    private static final Duration RELEASE_WAIT = Duration.ofSeconds(1);

    private final SystemTime time = new SystemTime();
    private final TickLoop loop = new TickLoop();
    private final ExecutorService reporter = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().daemon().name("reins-reporter").factory());
    // Workers block in native calls, which would pin a virtual thread's carrier.
    private final ExecutorService workers = Executors.newCachedThreadPool(
            Thread.ofPlatform().daemon().name("reins-worker-", 1).factory());
    private final Engine engine;

    Core(Settings settings, SharedState shared, GrantStore grants, boolean anyoneCanAnswer) {
        engine = new Engine(
                settings,
                new Ports(shared, time, loop::wake, reporter, workers, grants, UUID::randomUUID, anyoneCanAnswer));
        // Starts the thread now, so that the first tick with news does not have to.
        reporter.execute(() -> {});
        loop.start(engine.executor(), engine.trace());
    }

    Engine engine() {
        return engine;
    }

    /** Releases everything, then stops ticking. The other threads are idle daemons by then. */
    @Override
    public void close() {
        engine.jobs().cancel(_ -> true, "Reins is closing.");
        Futures.await(engine.hands().disarm(), RELEASE_WAIT);
        loop.close();
        time.close();
    }
}
