package dev.reins.app.console.core;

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

/** Hands one snapshot to every panel each frame, so that the engine never has to call the JavaFX thread. */
public final class Pulse {
    private final List<Consumer<Snapshot>> listeners = new CopyOnWriteArrayList<>();
    private final Set<Consumer<Snapshot>> failed = new HashSet<>();
    private Snapshot latest;

    public Pulse(Snapshot first) {
        latest = first;
    }

    public Snapshot latest() {
        return latest;
    }

    /** The window calls this each frame; a test with no display calls it itself. */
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
