package dev.reins.app.recording;

import dev.reins.engine.input.InputSet;
import dev.reins.engine.journal.Happening;
import dev.reins.engine.journal.Journal;
import dev.reins.engine.trace.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** What is written in one transaction. Times are on the engine's clock. */
public final class Batch {
    /** Notices that an agent can make at any rate. The pause that an abort causes is a happening of its own. */
    private static final Set<String> CHATTER = Set.of("plan", "done", "abort", "app", "shortcut");

    final List<Journal.Entry> happenings = new ArrayList<>();
    final List<TraceEntry> trace = new ArrayList<>();
    final List<RecordedFrame> frames = new ArrayList<>();
    Summary.Dropped dropped = Summary.Dropped.NONE;

    /** Whether it is kept whatever the load or the quota: what the session did, and what a person was asked and said. */
    static boolean isSafetyEvent(Happening happening) {
        return switch (happening) {
            case Happening.Invoked _, Happening.Ended _, Happening.Refused _ -> false;
            case Happening.Notice notice -> !CHATTER.contains(notice.topic());
            default -> true;
        };
    }

    public void add(Journal.Entry happening) {
        happenings.add(happening);
    }

    public void add(TraceEntry entry) {
        trace.add(entry);
    }

    public void add(RecordedFrame frame) {
        frames.add(frame);
    }

    boolean isEmpty() {
        return happenings.isEmpty() && trace.isEmpty() && frames.isEmpty() && dropped.equals(Summary.Dropped.NONE);
    }

    void dropFrames() {
        dropped = dropped.plus(new Summary.Dropped(0, 0, frames.size()));
        frames.clear();
    }

    /** Releases stay too, so that no key seems held for ever. There is at most one for each press that was kept. */
    void dropAllButSafety(InputSet held) {
        dropFrames();
        int happened = happenings.size();
        int traced = trace.size();
        happenings.removeIf(entry -> !isSafetyEvent(entry.happening()));
        trace.removeIf(entry -> entry.kind() != Trace.Kind.RELEASE || !held.contains(entry.input()));
        dropped = dropped.plus(new Summary.Dropped(happened - happenings.size(), traced - trace.size(), 0));
    }
}
