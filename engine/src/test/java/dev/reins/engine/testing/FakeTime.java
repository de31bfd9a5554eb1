package dev.reins.engine.testing;

import dev.reins.engine.time.Time;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** A clock that moves only when told to, and fires its timers on the way. */
public final class FakeTime implements Time {

    private final List<Timer> timers = new ArrayList<>();
    private Instant epoch = Instant.parse("2027-01-01T00:00:00Z");
    private long nanos = 1_000_000_000;

    private record Timer(long dueNanos, Runnable task) {}

    @Override
    public long nanos() {
        return nanos;
    }

    @Override
    public Instant now() {
        return epoch.plusNanos(nanos);
    }

    /** Sets the wall clock, which moves no timer. */
    public void setClock(Instant now) {
        epoch = now.minusNanos(nanos);
    }

    @Override
    public Runnable after(Duration delay, Runnable task) {
        Timer timer = new Timer(nanos + delay.toNanos(), task);
        timers.add(timer);
        return () -> timers.remove(timer);
    }

    public int pendingTimers() {
        return timers.size();
    }

    public void moveTo(long newNanos) {
        nanos = newNanos;
        for (Timer timer : List.copyOf(timers)) {
            if (timer.dueNanos() <= nanos && timers.remove(timer)) {
                timer.task().run();
            }
        }
    }
}
