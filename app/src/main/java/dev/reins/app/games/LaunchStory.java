package dev.reins.app.games;

import dev.reins.engine.caller.AgentId;
import dev.reins.engine.core.Engine;
import dev.reins.engine.journal.Happening;
import dev.reins.engine.time.Futures;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What happened to one launch, and when. It holds nothing that the game printed. */
final class LaunchStory {
    static final int MAX_EVENTS = 12;
    /** The launch's own course is always kept. What goes is the oldest of the rest. */
    private static final int FIRST_EVENTS_KEPT = 5;

    private final UUID id;
    private final Wish wish;
    private final Engine engine;
    private final Supplier<Diagnostics.Options> options;
    private final long startNanos;
    private final List<Event> events = new ArrayList<>();
    private int eventsEvicted;
    private @Nullable Long pid;
    private @Nullable Long startTime;
    private @Nullable Integer exitStatus;
    private @Nullable UUID adoptedWindow;
    private @Nullable String failure;

    /** {@code at} is in milliseconds since the epoch. */
    record Event(
            String event,
            long at,
            double elapsedMs,
            @Nullable String detail) {}

    /** {@code pid}, {@code startTime} and {@code exitStatus} are of the program that the command names. */
    record Told(
            UUID id,
            String appId,
            SeatKind seat,
            String launchedBy,
            @Nullable Long pid,
            @Nullable Long startTime,
            @Nullable Integer exitStatus,
            @Nullable UUID adoptedWindow,
            @Nullable String failure,
            List<Event> events,
            int eventsEvicted) {}

    LaunchStory(UUID id, Wish wish, Engine engine, Supplier<Diagnostics.Options> options) {
        this.id = id;
        this.wish = wish;
        this.engine = engine;
        this.options = options;
        startNanos = engine.time().nanos();
        note("asked");
    }

    void note(String event) {
        add(event, null);
    }

    void noteWindow(String what) {
        if (options.get().windowEvents()) {
            add("window", what);
        }
    }

    void started(Process first) {
        synchronized (this) {
            pid = first.pid();
            startTime = first.info().startInstant().map(Instant::toEpochMilli).orElse(null);
        }
        note("process_started");
        Futures.whenDone(first.onExit(), () -> exited(first.exitValue()));
    }

    void adopted(String event, Adoption adoption) {
        synchronized (this) {
            adoptedWindow = adoption.id();
        }
        add(event, "window " + adoption.window().window());
    }

    void end(@Nullable String whyFailed) {
        synchronized (this) {
            failure = whyFailed;
        }
        note(whyFailed == null ? "ended" : "failed");
    }

    synchronized Told tell() {
        return new Told(
                id,
                wish.name(),
                wish.seat(),
                wish.caller().agent().label(),
                pid,
                startTime,
                exitStatus,
                adoptedWindow,
                failure,
                List.copyOf(events),
                eventsEvicted);
    }

    private void exited(int status) {
        synchronized (this) {
            exitStatus = status;
        }
        add("process_exited", "status " + status);
    }

    private void add(String name, @Nullable String detail) {
        Event event;
        synchronized (this) {
            long nanos = engine.time().nanos();
            event = new Event(name, engine.time().epochMillisAt(nanos), (nanos - startNanos) / 1e6, detail);
            if (events.size() == MAX_EVENTS) {
                events.remove(FIRST_EVENTS_KEPT);
                eventsEvicted++;
            }
            events.add(event);
        }
        if (options.get().launchTiming()) {
            String line = wish.name() + ": " + name + " at " + event.elapsedMs() + " ms"
                    + (detail == null ? "" : ", " + detail);
            engine.journal().add(new Happening.Notice(AgentId.OWNER.label(), "timing", line));
        }
    }
}
