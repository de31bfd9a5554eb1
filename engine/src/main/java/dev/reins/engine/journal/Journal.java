package dev.reins.engine.journal;

import dev.reins.engine.time.Time;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** Hands each happening to every subscriber, in one order. */
public final class Journal {
    private final Time time;
    private final List<Consumer<Entry>> subscribers = new CopyOnWriteArrayList<>();

    /** {@code nanos} is on the clock of {@link Time#nanos}. */
    public record Entry(long nanos, Happening happening) {}

    public Journal(Time time) {
        this.time = time;
    }

    /** The subscriber runs under the journal's lock, so it only takes note. Running the result unsubscribes. */
    public Runnable subscribe(Consumer<Entry> subscriber) {
        subscribers.add(subscriber);
        return () -> subscribers.remove(subscriber);
    }

    public synchronized void add(Happening happening) {
        Entry entry = new Entry(time.nanos(), happening);
        subscribers.forEach(subscriber -> subscriber.accept(entry));
    }
}
