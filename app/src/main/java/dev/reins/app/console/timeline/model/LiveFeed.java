package dev.reins.app.console.timeline.model;

import dev.reins.engine.core.Engine;
import dev.reins.engine.journal.Happening;
import dev.reins.engine.journal.Journal;
import dev.reins.engine.json.Json;
import dev.reins.engine.session.Reason;
import dev.reins.engine.session.SessionView;
import dev.reins.engine.trace.Trace;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.atomic.AtomicLong;

/** Brings a running engine's journal and trace into a timeline, on the thread that calls {@link #drain}. */
public final class LiveFeed {
    private static final int BACKLOG = 1 << 16;

    private final Timeline timeline;
    private final BlockingQueue<Journal.Entry> backlog = new ArrayBlockingQueue<>(BACKLOG);
    private final AtomicLong dropped = new AtomicLong();
    private final Trace.Reader trace;

    public LiveFeed(Engine engine) {
        long nowNanos = engine.time().nanos();
        timeline = new Timeline(nowNanos, Timeline.Room.LIVE);
        trace = engine.trace().reader();
        engine.journal().subscribe(entry -> {
            if (!backlog.offer(entry)) {
                dropped.incrementAndGet();
            }
        });
        SessionView session = engine.hands().session();
        Reason reason = session.reason();
        timeline.add(new Journal.Entry(
                nowNanos,
                new Happening.SessionChanged(Json.word(session.state()), reason == null ? null : Json.word(reason))));
    }

    public Timeline timeline() {
        return timeline;
    }

    public void drain() {
        drainJournal();
        long lost = trace.drain((kind, nanos, first, second, job) -> {
            // Its job was announced before it, perhaps a moment ago.
            drainJournal();
            timeline.visit(kind, nanos, first, second, job);
        });
        lost += dropped.getAndSet(0);
        if (lost > 0) {
            timeline.lose(lost);
        }
    }

    private void drainJournal() {
        for (int waiting = backlog.size(); waiting > 0; waiting--) {
            timeline.add(backlog.remove());
        }
    }
}
