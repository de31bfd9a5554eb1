package dev.reins.app.recording.export;

import dev.reins.app.recording.RecordedFrame;
import dev.reins.app.recording.Recording;
import dev.reins.app.recording.TraceEntry;
import dev.reins.engine.journal.Journal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Hears all that is in a stretch, in time order. */
interface Chronicle {
    long WINDOW_NANOS = 2_000_000_000;

    void happened(Journal.Entry entry);

    void traced(TraceEntry entry);

    void framed(RecordedFrame frame);

    /** Merges the three sources a short window at a time, so that memory does not grow with the stretch. */
    default void hear(Export export) {
        record Moment(long nanos, Runnable tell) {}
        Recording recording = export.recording();
        List<Moment> moments = new ArrayList<>();
        for (long from = export.fromNanos(); from < export.toNanos(); from += WINDOW_NANOS) {
            long to = Math.min(from + WINDOW_NANOS, export.toNanos());
            recording.frames(from, to, frame -> moments.add(new Moment(frame.nanos(), () -> framed(frame))));
            recording.happenings(from, to, entry -> moments.add(new Moment(entry.nanos(), () -> happened(entry))));
            recording.trace(
                    from,
                    to,
                    TraceEntry.handedTo(entry -> moments.add(new Moment(entry.nanos(), () -> traced(entry)))));
            moments.sort(Comparator.comparingLong(Moment::nanos));
            moments.forEach(moment -> moment.tell().run());
            moments.clear();
            export.progress().accept(to - export.fromNanos());
        }
    }
}
