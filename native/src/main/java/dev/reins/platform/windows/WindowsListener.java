package dev.reins.platform.windows;

import dev.reins.engine.input.Input;
import dev.reins.engine.input.InputSet;
import dev.reins.engine.input.Key;
import dev.reins.engine.seat.SeatEvents;
import dev.reins.engine.seat.SeatException;
import dev.reins.engine.seat.SeatProbe.Focus;
import dev.reins.platform.seat.FocusReports;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Hears people's input and the watched window's focus. Input is ours only if it bears this seat's signature. */
final class WindowsListener implements AutoCloseable {
    /** Windows waits a second at most before it repeats a key. */
    private static final long LONGEST_REPEAT_NANOS = 1_200_000_000;

    private final int signature;
    private final SeatEvents events;
    private final FocusReports reports = new FocusReports();
    private final InputSet down = new InputSet();
    private @Nullable ListenerThread thread;
    private @Nullable Key repeating;
    private long repeatedNanos;
    private long followed;
    private boolean lapsed;
    private volatile long watched;
    private volatile @Nullable String lostBecause;

    private WindowsListener(int signature, SeatEvents events) {
        this.signature = signature;
        this.events = events;
    }

    static WindowsListener start(int signature, SeatEvents events) {
        WindowsListener listener = new WindowsListener(signature, events);
        listener.thread = ListenerThread.add(listener);
        return listener;
    }

    void watch(long window) {
        watched = window;
        Objects.requireNonNull(thread).wake();
    }

    void requireAlive() {
        String why = lostBecause;
        if (why != null) {
            throw new SeatException(why);
        }
    }

    @Override
    public void close() {
        Objects.requireNonNull(thread).remove(this);
    }

    void hear(RawInput raw) {
        if (raw.signature() == signature) {
            return;
        }
        if (!raw.isKeyboard()) {
            hearMouse(raw);
        } else if (!raw.isPadding()) {
            hearKey(raw.key(), raw.isRelease());
        }
    }

    void cameToFront(long window) {
        lapsed |= follow() != window;
    }

    /** Keys that come up on the lock screen are never heard of here. */
    void desktopSwitched() {
        follow();
        lapsed = true;
        down.toList().forEach(this::released);
    }

    /** Returns whether any window is watched. */
    boolean lookAtFocus() {
        if (follow() != 0) {
            Focus now = WindowsProbe.readFocus(followed);
            reports.report(now, lapsed && now != Focus.WINDOW_GONE, events);
        }
        lapsed = false;
        return followed != 0;
    }

    void lost(String why) {
        lostBecause = why;
        events.seatLost(why);
    }

    private long follow() {
        long window = watched;
        if (window != followed) {
            followed = window;
            lapsed = false;
            reports.forget();
        }
        return window;
    }

    private void hearKey(@Nullable Key key, boolean release) {
        if (key == null) {
            if (!release) {
                events.personActed();
            }
        } else if (release) {
            released(key);
        } else {
            // Only the last key pressed repeats. The time limit keeps a lost release from hiding a later press.
            long nowNanos = System.nanoTime();
            boolean repeat = key == repeating && nowNanos - repeatedNanos < LONGEST_REPEAT_NANOS;
            repeating = key;
            repeatedNanos = nowNanos;
            if (!repeat) {
                pressed(key);
            }
        }
    }

    private void hearMouse(RawInput raw) {
        for (MouseButton button : MouseButton.ALL) {
            if (raw.pressed(button)) {
                pressed(button.meaning());
            }
            if (raw.released(button)) {
                released(button.meaning());
            }
        }
        if (raw.scrolled() || raw.x() != 0 || raw.y() != 0) {
            events.personActed();
        }
    }

    private void pressed(Input input) {
        down.add(input);
        events.personPressed(input);
    }

    private void released(Input input) {
        if (input == repeating) {
            repeating = null;
        }
        down.remove(input);
        events.personReleased(input);
    }
}
