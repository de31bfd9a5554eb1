package dev.reins.app.console.core;

import dev.reins.engine.time.Signal;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.stage.Stage;

/** Hands one snapshot to every panel at each beat, so that panels never hear from the engine's threads. */
public final class Pulse {
    private final List<Consumer<Snapshot>> listeners = new CopyOnWriteArrayList<>();
    private final Set<Consumer<Snapshot>> failed = new HashSet<>();
    private final Signal hurries = new Signal();
    private Snapshot latest;
    private boolean moving;

    public Pulse(Snapshot first) {
        latest = first;
    }

    public Snapshot latest() {
        return latest;
    }

    /** Asks for a beat on the next frame. Any thread may call it. */
    public void hurry() {
        hurries.raise();
    }

    /** Says that something moves with the clock, so that the beats keep coming for a moment more. */
    public void keepMoving() {
        moving = true;
    }

    Signal hurries() {
        return hurries;
    }

    boolean takeMotion() {
        boolean was = moving;
        moving = false;
        return was;
    }

    /** The {@link Pacemaker} calls this; a test with no display calls it itself. */
    public void beat(Snapshot snapshot) {
        latest = snapshot;
        for (Consumer<Snapshot> listener : listeners) {
            try {
                listener.accept(snapshot);
            } catch (RuntimeException failure) {
                // One panel's fault must not leave the header showing an old state, nor fill the log every frame.
                if (failed.add(listener)) {
                    Thread.currentThread()
                            .getUncaughtExceptionHandler()
                            .uncaughtException(Thread.currentThread(), failure);
                }
            }
        }
    }

    /** Running the result unsubscribes. */
    public Runnable each(Consumer<Snapshot> listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }

    /** As {@link #each}, but only while the node is in a window that is not minimised. */
    public Runnable eachWhileShown(Node node, Consumer<Snapshot> listener) {
        return each(snapshot -> {
            if (isShown(node)) {
                listener.accept(snapshot);
            }
        });
    }

    /** Tells of the value now, and again whenever it is no longer equal to the last. */
    public <T> Runnable watch(Function<Snapshot, T> read, Consumer<T> onChange) {
        AtomicReference<T> last = new AtomicReference<>(read.apply(latest));
        onChange.accept(Objects.requireNonNull(last.get()));
        return each(snapshot -> {
            T value = read.apply(snapshot);
            if (!value.equals(last.getAndSet(value))) {
                onChange.accept(value);
            }
        });
    }

    /** At the next pulse, and from then on no more often than the period. */
    public Runnable every(Duration period, Consumer<Snapshot> listener) {
        AtomicLong dueNanos = new AtomicLong(latest.nanos());
        return each(snapshot -> {
            if (snapshot.nanos() - dueNanos.get() >= 0) {
                dueNanos.set(snapshot.nanos() + period.toNanos());
                listener.accept(snapshot);
            }
        });
    }

    public static boolean isShown(Node node) {
        Scene scene = node.getScene();
        return scene != null && scene.getWindow() instanceof Stage stage && stage.isShowing() && !stage.isIconified();
    }
}
