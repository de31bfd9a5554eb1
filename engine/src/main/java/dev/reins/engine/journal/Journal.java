package dev.reins.engine.journal;

import dev.reins.engine.caller.Caller;
import dev.reins.engine.time.Time;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Hands each happening to every subscriber, in one order. */
public final class Journal {
    private final Time time;
    private final List<Consumer<Entry>> subscribers = new CopyOnWriteArrayList<>();

    /**
     * One happening, at a time on the clock of {@link Time#nanos}.
     *
     * @param caller whose own business it is, as against another program's of the same name
     */
    public record Entry(
            long nanos, Happening happening, @Nullable Caller caller) {
        public Entry(long nanos, Happening happening) {
            this(nanos, happening, null);
        }
    }

    public Journal(Time time) {
        this.time = time;
    }

    /** The subscriber runs under the journal's lock, so it only takes note. Running the result unsubscribes. */
    public Runnable subscribe(Consumer<Entry> subscriber) {
        subscribers.add(subscriber);
        return () -> subscribers.remove(subscriber);
    }

    /** For what anyone may know who goes by its agent's name, or everyone if it names none. */
    public void add(Happening happening) {
        add(null, happening);
    }

    /** For what comes of a call, which only that caller and the owner may know. */
    public synchronized void add(@Nullable Caller caller, Happening happening) {
        Entry entry = new Entry(time.nanos(), happening, caller);
        subscribers.forEach(subscriber -> subscriber.accept(entry));
    }
}
