package dev.reins.app.recording;

import dev.reins.app.store.config.RecordingLimits;
import dev.reins.engine.caller.AgentId;
import dev.reins.engine.core.Engine;
import dev.reins.engine.journal.Happening;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.session.Game;
import dev.reins.engine.time.Futures;
import dev.reins.engine.trace.Trace;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Records each session, from its arming to its disarming, on a thread of its own. The tick only fills its trace, as it
 * does anyway, and nothing here can hold it up.
 */
public final class Recorder implements AutoCloseable {
    /** The topic of the notices that it adds to the journal. */
    public static final String TOPIC = "recording";

    private static final long WRITE_MILLIS = 250;
    /** With nothing to write but the time, which is all that a kill then loses. */
    private static final long QUIET_WRITE_NANOS = 2_000_000_000;

    private static final Duration LAST_WRITE_WAIT = Duration.ofSeconds(5);

    private final Engine engine;
    private final Recordings recordings;
    private final RecordingLimits limits;
    private final Inbox inbox = new Inbox();
    private final Trace.Reader trace;
    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().daemon().name("reins-recorder").factory());
    private final List<Future<?>> chores = new ArrayList<>();
    private final Runnable unsubscribe;
    private @Nullable Current current;
    private volatile @Nullable String problem;

    private static final class Current {
        Game game;
        final Take take;
        Batch batch = new Batch();
        long flushedNanos;

        @Nullable
        Long disarmedNanos;

        Current(Game game, Take take) {
            this.game = game;
            this.take = take;
        }
    }

    public Recorder(Engine engine, Recordings recordings, RecordingLimits limits) {
        this.engine = engine;
        this.recordings = recordings;
        this.limits = limits;
        trace = engine.trace().reader();
        unsubscribe = engine.journal()
                .subscribe(entry -> inbox.add(entry, engine.hands().session()));
        chores.add(thread.scheduleWithFixedDelay(this::write, WRITE_MILLIS, WRITE_MILLIS, TimeUnit.MILLISECONDS));
        chores.add(thread.scheduleWithFixedDelay(this::sweep, 0, 10, TimeUnit.MINUTES));
    }

    public Recordings recordings() {
        return recordings;
    }

    public RecordingLimits limits() {
        return limits;
    }

    /** Why the latest session is not being recorded in full. */
    public Optional<String> problem() {
        return Optional.ofNullable(problem);
    }

    /** For any thread. The frame's time is on the engine's clock. */
    public void add(RecordedFrame frame) {
        inbox.add(frame);
    }

    /** Returns once all that has happened so far can be read back. */
    public void catchUp() {
        Futures.await(thread.submit(this::write), LAST_WRITE_WAIT);
    }

    @Override
    public void close() {
        unsubscribe.run();
        chores.forEach(chore -> chore.cancel(false));
        Futures.await(
                thread.submit(() -> {
                    write();
                    endCurrent();
                }),
                LAST_WRITE_WAIT);
        thread.shutdown();
    }

    /** The trace is read first, so that the call behind each of its entries is sure to be in the inbox. */
    private void write() {
        Deque<TraceEntry> entries = new ArrayDeque<>();
        long lost = trace.drain(TraceEntry.handedTo(entries::add));
        Inbox.Contents contents = inbox.take();
        Deque<RecordedFrame> frames = new ArrayDeque<>(contents.frames());
        for (Inbox.Noted noted : contents.happenings()) {
            share(entries, frames, noted.entry().nanos());
            follow(noted);
        }
        share(entries, frames, Long.MAX_VALUE);
        if (current == null) {
            return;
        }
        long nowNanos = engine.time().nanos();
        current.batch.dropped = contents.dropped().plus(new Summary.Dropped(0, lost, 0));
        // The jobs that a disarm cancels end a moment after it.
        if (current.disarmedNanos != null && nowNanos - current.disarmedNanos > WRITE_MILLIS * 1_000_000) {
            endCurrent();
        } else if (!current.batch.isEmpty() || nowNanos - current.flushedNanos >= QUIET_WRITE_NANOS) {
            flush(current);
        }
    }

    /** Gives the current recording what came before that moment. With none, it is left for the next. */
    private void share(Deque<TraceEntry> entries, Deque<RecordedFrame> frames, long beforeNanos) {
        while (current != null && !entries.isEmpty() && entries.getFirst().nanos() < beforeNanos) {
            current.batch.add(entries.removeFirst());
        }
        while (current != null && !frames.isEmpty() && frames.getFirst().nanos() < beforeNanos) {
            current.batch.add(frames.removeFirst());
        }
    }

    private void follow(Inbox.Noted noted) {
        Game game = noted.session().game();
        long nanos = noted.entry().nanos();
        if (game != null && (current == null || current.disarmedNanos != null || !game.continues(current.game))) {
            endCurrent();
            problem = null;
            RecordingWriter.Start start = new RecordingWriter.Start(
                    nanos,
                    Instant.ofEpochMilli(engine.time().epochMillisAt(nanos)),
                    game.window().title(),
                    game.profile().name(),
                    noted.session().dryRun());
            current = new Current(game, new Take(recordings, limits, start, this::report));
        }
        if (current != null) {
            current.game = Objects.requireNonNullElse(game, current.game);
            current.batch.add(noted.entry());
            if (game == null && current.disarmedNanos == null) {
                current.disarmedNanos = nanos;
            }
        }
    }

    private void flush(Current recording) {
        recording.take.write(
                recording.batch,
                Objects.requireNonNullElse(
                        recording.disarmedNanos, engine.time().nanos()));
        recording.batch = new Batch();
        recording.flushedNanos = engine.time().nanos();
    }

    private void endCurrent() {
        Current ending = current;
        if (ending != null) {
            flush(ending);
            ending.take.end();
            current = null;
        }
    }

    private void sweep() {
        try {
            Take.sweep(recordings, limits, engine.time().now());
        } catch (Refusal failure) {
            report("Old recordings could not be cleared away. " + failure.getMessage());
        }
    }

    /** To the owner alone, as it names their files. */
    private void report(String sentence) {
        problem = sentence;
        engine.journal().add(new Happening.Notice(AgentId.OWNER.label(), TOPIC, sentence));
    }
}
