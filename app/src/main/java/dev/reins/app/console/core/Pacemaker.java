package dev.reins.app.console.core;

import dev.reins.engine.core.Engine;
import dev.reins.engine.time.Futures;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import javafx.animation.AnimationTimer;

/**
 * Decides on which frames the pulse beats. Whatever a beat moves, JavaFX sends the whole window to the display again, so
 * all that moves does so together: with the game's next picture, or else at a film's rate. At rest it asks for no frames.
 */
public final class Pacemaker implements AutoCloseable {
    private static final Duration RESTING_PERIOD = Duration.ofMillis(250);
    /** Longer than the live view's, so that while the game moves its pictures set the pace. */
    private static final long MOVING_PERIOD_NANOS = 40_000_000;
    /** Time for the timeline to run out, and for the pointer's trail to fade. */
    private static final long LINGER_NANOS = 1_500_000_000;

    private final Pulse pulse;
    private final Supplier<Snapshot> read;
    private final Executor ui;
    private final AtomicBoolean resting = new AtomicBoolean(true);
    private final AtomicBoolean hurried = new AtomicBoolean();
    private final CompletableFuture<Void> closed = new CompletableFuture<>();
    private final List<Runnable> subscriptions;
    private volatile long stirredNanos = System.nanoTime();
    private final AnimationTimer frames = new AnimationTimer() {
        @Override
        public void handle(long now) {
            onFrame();
        }
    };

    public Pacemaker(ConsoleContext context) {
        Engine engine = context.engine();
        pulse = context.pulse();
        read = () -> Snapshot.of(engine, context.host().hostPrompts());
        ui = context.threads().ui();
        subscriptions = List.of(
                engine.journal().subscribe(_ -> stir()),
                engine.catalogue().changes().listen(this::stir),
                pulse.hurries().listen(() -> {
                    hurried.set(true);
                    rouse();
                }));
        Thread.ofPlatform().daemon().name("reins-pacemaker").start(() -> {
            do {
                rouse();
            } while (!Futures.await(closed, RESTING_PERIOD));
        });
    }

    @Override
    public void close() {
        closed.complete(null);
        subscriptions.forEach(Runnable::run);
        frames.stop();
    }

    private void stir() {
        stirredNanos = System.nanoTime();
        rouse();
    }

    private void rouse() {
        if (resting.compareAndSet(true, false)) {
            ui.execute(() -> {
                if (!closed.isDone()) {
                    frames.start();
                }
            });
        }
    }

    private void onFrame() {
        Snapshot now = read.get();
        Snapshot last = pulse.latest();
        if (hurried.getAndSet(false) || now.hasNewsSince(last) || now.nanos() - last.nanos() >= MOVING_PERIOD_NANOS) {
            pulse.beat(now);
        }
        if (!now.held().isEmpty() || pulse.takeMotion()) {
            stirredNanos = System.nanoTime();
        }
        if (!isWanted()) {
            frames.stop();
            resting.set(true);
            // Another thread may have found it awake just now.
            if (isWanted()) {
                rouse();
            }
        }
    }

    private boolean isWanted() {
        return hurried.get() || System.nanoTime() - stirredNanos < LINGER_NANOS;
    }
}
