package dev.reins.app.recording;

import dev.reins.app.store.Database;
import dev.reins.app.store.UserFiles;
import dev.reins.engine.input.InputSet;
import dev.reins.engine.journal.Happening;
import dev.reins.engine.journal.Journal;
import dev.reins.engine.json.Json;
import dev.reins.engine.refusal.Refusal;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Appends to one new recording. What it has appended survives the death of the process. */
public final class RecordingWriter {
    private static final int MAX_ARGUMENT_CHARACTERS = 64 * 1024;

    private final RecordingFolder folder;
    private final Closeable lock;
    private final Database database;
    private final Start start;
    private final InputSet held = new InputSet();
    private long endNanos;

    /** {@code nanos} is the start on the engine's clock, and {@code time} the same by the calendar. */
    public record Start(long nanos, Instant time, String game, String profile, boolean dryRun) {}

    private RecordingWriter(RecordingFolder folder, Closeable lock, Database database, Start start) {
        this.folder = folder;
        this.lock = lock;
        this.database = database;
        this.start = start;
    }

    public static RecordingWriter begin(Recordings recordings, Start start) throws IOException {
        RecordingFolder folder = recordings.create(start.time());
        Closeable lock = folder.lock();
        Database database = null;
        try {
            // Made under another name, so that a kill never leaves a recording with no header.
            UserFiles.replace(folder.database(), draft -> writeHeader(draft, start));
            database = Database.open(folder.database(), RecordingFormat.FORMAT);
            database.beginLog();
            return new RecordingWriter(folder, lock, database, start);
        } catch (IOException | Refusal failure) {
            if (database != null) {
                database.close();
            }
            lock.close();
            folder.delete();
            throw failure;
        }
    }

    public String id() {
        return folder.id();
    }

    /** {@code nowNanos} is how far the recording then reaches. */
    public void append(Batch batch, long nowNanos) throws IOException {
        database.inTransaction(() -> {
            batch.happenings.forEach(this::insert);
            insert(batch.trace);
            batch.frames.forEach(this::insert);
            timeOf(nowNanos);
            database.update(
                    "UPDATE recording SET nanos = ?, dropped_happenings = dropped_happenings + ?,"
                            + " dropped_input = dropped_input + ?, dropped_frames = dropped_frames + ?",
                    endNanos,
                    batch.dropped.happenings(),
                    batch.dropped.input(),
                    batch.dropped.frames());
        });
        folder.noteWritten(start.time().plusNanos(endNanos));
    }

    /** Says how it ended, if that can still be written, and lets go of it. {@code problem} is null if it is complete. */
    public void end(@Nullable String problem) {
        try (lock;
                database) {
            Summary.Status status = problem == null ? Summary.Status.COMPLETE : Summary.Status.STOPPED;
            try {
                database.update("UPDATE recording SET ending = ?, problem = ?", status.name(), problem);
            } finally {
                database.endLog();
            }
        } catch (IOException | Refusal failure) {
            System.getLogger("dev.reins.recording").log(System.Logger.Level.DEBUG, "Left untidy: " + id(), failure);
        }
    }

    long bytes() {
        return folder.bytes();
    }

    InputSet held() {
        return held;
    }

    private static void writeHeader(Path file, Start start) {
        try (Database database = Database.open(file, RecordingFormat.FORMAT)) {
            database.update(
                    "INSERT INTO recording (started_ms, game, profile, dry_run, inputs) VALUES (?, ?, ?, ?, ?)",
                    start.time().toEpochMilli(),
                    start.game(),
                    start.profile(),
                    start.dryRun(),
                    RecordingFormat.spell(RecordingFormat.INPUTS));
        }
    }

    private void insert(Journal.Entry entry) {
        String json = Json.MAPPER.writeValueAsString(entry.happening());
        if (json.length() > MAX_ARGUMENT_CHARACTERS && entry.happening() instanceof Happening.Invoked call) {
            JsonNode note = Json.MAPPER.createObjectNode().put("omitted_characters", json.length());
            json = Json.MAPPER.writeValueAsString(new Happening.Invoked(
                    call.agent(), call.invocationId(), call.provider(), call.id(), call.subgoal(), note));
        }
        database.update(
                "INSERT INTO happenings VALUES (?, ?, ?)",
                timeOf(entry.nanos()),
                Landmark.of(entry.happening()).map(Landmark::name).orElse(null),
                json);
    }

    private void insert(List<TraceEntry> trace) {
        if (trace.isEmpty()) {
            return;
        }
        String heldBefore = RecordingFormat.spell(held.toList());
        TraceChunk chunk = new TraceChunk(timeOf(trace.getFirst().nanos()));
        for (TraceEntry entry : trace) {
            chunk.visit(entry.kind(), timeOf(entry.nanos()), entry.first(), entry.second(), entry.job());
            entry.applyTo(held);
        }
        database.update("INSERT INTO trace VALUES (?, ?, ?)", chunk.startNanos(), heldBefore, chunk.bytes());
    }

    private void insert(RecordedFrame frame) {
        database.update(
                "INSERT INTO frames VALUES (?, ?, ?, ?, ?, ?)",
                timeOf(frame.nanos()),
                frame.agent(),
                frame.observation(),
                frame.windowWidth(),
                frame.windowHeight(),
                frame.jpeg());
    }

    /** On the recording's own clock, which it extends to that time. */
    private long timeOf(long engineNanos) {
        long nanos = Math.max(0, engineNanos - start.nanos());
        endNanos = Math.max(endNanos, nanos);
        return nanos;
    }
}
