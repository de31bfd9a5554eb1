package dev.reins.engine.motion;

import dev.reins.engine.input.Controls;
import dev.reins.engine.input.Input;
import dev.reins.engine.input.ScrollDirection;
import java.time.Duration;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** Carries a person's input to the tick, in order. Any thread may feed it, and none is kept waiting. */
public final class Relay implements Controls {
    /** Whoever shows the game to the person must say this often that it still does, since every hold has to end. */
    public static final Duration MAX_SILENCE = Duration.ofSeconds(3);

    private static final int CAPACITY = 4096;

    private final BlockingQueue<Deed> deeds = new ArrayBlockingQueue<>(CAPACITY);
    private final AtomicBoolean attended = new AtomicBoolean(true);
    private volatile boolean overflowed;
    private volatile @Nullable String latestRefusal;

    public sealed interface Deed {}

    public record Switch(Input input, boolean down) implements Deed {}

    public record Move(int right, int down) implements Deed {}

    public record Notch(ScrollDirection direction) implements Deed {}

    @Override
    public void set(Input input, boolean down) {
        add(new Switch(input, down));
    }

    @Override
    public void moveBy(int right, int down) {
        add(new Move(right, down));
    }

    @Override
    public void scroll(ScrollDirection direction) {
        add(new Notch(direction));
    }

    /** Says that the person can still see the game. */
    public void attend() {
        attended.set(true);
    }

    public boolean takeAttended() {
        return attended.getAndSet(false);
    }

    public @Nullable Deed peek() {
        return deeds.peek();
    }

    public void advance() {
        deeds.remove();
    }

    /** If so, a release may have been lost. */
    public boolean hasOverflowed() {
        return overflowed;
    }

    public void refused(@Nullable String why) {
        latestRefusal = why;
    }

    /** Why a deed was left out, until the next press that is passed on. */
    public @Nullable String latestRefusal() {
        return latestRefusal;
    }

    private void add(Deed deed) {
        if (!deeds.offer(deed)) {
            overflowed = true;
        }
    }
}
