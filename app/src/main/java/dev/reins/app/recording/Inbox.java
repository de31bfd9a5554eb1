package dev.reins.app.recording;

import dev.reins.engine.journal.Journal;
import dev.reins.engine.session.SessionView;
import java.util.ArrayList;
import java.util.List;

/** Where other threads leave things for the recorder, without waiting. Past its bounds it counts instead. */
final class Inbox {
    private static final int MAX_HAPPENINGS = 32_768;
    private static final long MAX_FRAME_BYTES = 16L << 20;

    private List<Noted> happenings = new ArrayList<>();
    private List<RecordedFrame> frames = new ArrayList<>();
    private long frameBytes;
    private long droppedHappenings;
    private long droppedFrames;

    /** A happening, and the session as it was then. */
    record Noted(Journal.Entry entry, SessionView session) {}

    record Contents(List<Noted> happenings, List<RecordedFrame> frames, Summary.Dropped dropped) {}

    synchronized void add(Journal.Entry entry, SessionView session) {
        if (happenings.size() < MAX_HAPPENINGS || Batch.isSafetyEvent(entry.happening())) {
            happenings.add(new Noted(entry, session));
        } else {
            droppedHappenings++;
        }
    }

    synchronized void add(RecordedFrame frame) {
        if (frameBytes < MAX_FRAME_BYTES) {
            frames.add(frame);
            frameBytes += frame.jpeg().length;
        } else {
            droppedFrames++;
        }
    }

    synchronized Contents take() {
        Contents contents = new Contents(happenings, frames, new Summary.Dropped(droppedHappenings, 0, droppedFrames));
        happenings = new ArrayList<>();
        frames = new ArrayList<>();
        frameBytes = 0;
        droppedHappenings = 0;
        droppedFrames = 0;
        return contents;
    }
}
