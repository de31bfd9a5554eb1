package dev.reins.app.recording;

import dev.reins.app.store.Database;
import dev.reins.engine.input.Input;
import dev.reins.engine.input.InputSet;
import dev.reins.engine.journal.Happening;
import dev.reins.engine.journal.Journal;
import dev.reins.engine.json.Json;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.trace.Trace;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A recording, open for reading, by one thread at a time; a second thread opens its own. It may still be growing.
 * Times are nanoseconds from its start, and a stretch includes its beginning and not its end.
 */
public final class Recording implements AutoCloseable {
    private static final String FRAME =
            "SELECT nanos, agent, observation, window_width, window_height, jpeg FROM frames ";
    private static final String CHUNK_BEFORE =
            "SELECT rowid FROM trace WHERE nanos < ?1 ORDER BY nanos DESC, rowid DESC LIMIT 1";

    private final RecordingFolder folder;
    private final Database database;
    private final List<Input> inputs;

    private Recording(RecordingFolder folder, Database database) {
        this.folder = folder;
        this.database = database;
        inputs = RecordingFormat.inputsIn(header("SELECT inputs FROM recording", row -> row.getString(1)));
    }

    static Recording open(RecordingFolder folder) {
        // Opening an empty file would make a new store of it.
        if (folder.database().toFile().length() == 0) {
            throw new Refusal(Code.ACTION_UNAVAILABLE, folder.database() + " is missing or empty.");
        }
        Database database = Database.open(folder.database(), RecordingFormat.FORMAT);
        try {
            return new Recording(folder, database);
        } catch (Refusal refusal) {
            database.close();
            throw refusal;
        }
    }

    public Summary summary() {
        // Asked first, so that one that ends just now is not taken for cut off.
        Summary.Status unended = folder.isBeingWritten() ? Summary.Status.RECORDING : Summary.Status.CUT_OFF;
        return header(
                "SELECT * FROM recording",
                row -> new Summary(
                        folder.id(),
                        row.getString("game"),
                        row.getString("profile"),
                        Instant.ofEpochMilli(row.getLong("started_ms")),
                        Math.ceilDiv(row.getLong("nanos"), 1_000_000),
                        folder.bytes(),
                        folder.isPinned(),
                        row.getBoolean("dry_run"),
                        Optional.ofNullable(row.getString("ending"))
                                .map(Summary.Status::valueOf)
                                .orElse(unended),
                        row.getString("problem"),
                        new Summary.Dropped(
                                row.getLong("dropped_happenings"),
                                row.getLong("dropped_input"),
                                row.getLong("dropped_frames"))));
    }

    /** Just after its last event. */
    public long endNanos() {
        return header("SELECT nanos FROM recording", row -> row.getLong(1)) + 1;
    }

    public void happenings(long fromNanos, long toNanos, Consumer<Journal.Entry> consumer) {
        database.each(
                "SELECT nanos, json FROM happenings WHERE nanos >= ? AND nanos < ? ORDER BY nanos, rowid",
                row -> new Journal.Entry(row.getLong(1), Json.readOwn(row.getString(2), Happening.class)),
                consumer,
                fromNanos,
                toNanos);
    }

    /** Input events and tick timing, in order, with this process's input indices. */
    public void trace(long fromNanos, long toNanos, Trace.Visitor visitor) {
        Trace.Visitor within = (kind, nanos, first, second, job) -> {
            if (nanos >= fromNanos && nanos < toNanos) {
                boolean namesInput = kind == Trace.Kind.PRESS || kind == Trace.Kind.RELEASE;
                visitor.visit(kind, nanos, namesInput ? inputs.get(first).index() : first, second, job);
            }
        };
        database.each(
                "SELECT nanos, events FROM trace WHERE rowid BETWEEN ? AND ? ORDER BY rowid",
                row -> Map.entry(row.getLong(1), row.getBytes(2)),
                chunk -> TraceChunk.read(chunk.getKey(), chunk.getValue(), within),
                chunkBefore(fromNanos),
                chunkBefore(toNanos));
    }

    /** What was down once all that happened at that moment had happened. */
    public List<Input> heldAt(long nanos) {
        InputSet held = new InputSet();
        database.first(
                        "SELECT nanos, held FROM trace WHERE rowid = ?",
                        row -> Map.entry(row.getLong(1), row.getString(2)),
                        chunkBefore(nanos + 1))
                .ifPresent(chunk -> {
                    RecordingFormat.inputsIn(chunk.getValue()).forEach(held::add);
                    trace(chunk.getKey(), nanos + 1, TraceEntry.handedTo(entry -> entry.applyTo(held)));
                });
        return held.toList();
    }

    /** The latest frame at that moment. */
    public Optional<RecordedFrame> frameAt(long nanos) {
        return database.first(FRAME + "WHERE nanos <= ? ORDER BY nanos DESC LIMIT 1", Recording::frame, nanos);
    }

    /** The earliest frame after that moment. */
    public Optional<RecordedFrame> frameAfter(long nanos) {
        return database.first(FRAME + "WHERE nanos > ? ORDER BY nanos LIMIT 1", Recording::frame, nanos);
    }

    public void frames(long fromNanos, long toNanos, Consumer<RecordedFrame> consumer) {
        database.each(
                FRAME + "WHERE nanos >= ? AND nanos < ? ORDER BY nanos",
                Recording::frame,
                consumer,
                fromNanos,
                toNanos);
    }

    /** The time of the first such landmark after that moment. */
    public Optional<Long> next(Landmark landmark, long nanos) {
        return landmark("nanos > ? ORDER BY nanos", landmark, nanos);
    }

    public Optional<Long> previous(Landmark landmark, long nanos) {
        return landmark("nanos < ? ORDER BY nanos DESC", landmark, nanos);
    }

    /** Tidies up for a writer that was killed, or that this reader was in the way of. */
    @Override
    public void close() {
        try (database) {
            if (!folder.isBeingWritten()) {
                database.endLog();
            }
        }
    }

    private Optional<Long> landmark(String nearest, Landmark landmark, long nanos) {
        return database.first(
                "SELECT nanos FROM happenings WHERE landmark = ? AND " + nearest + " LIMIT 1",
                row -> row.getLong(1),
                landmark.name(),
                nanos);
    }

    /** The last chunk that starts before that moment, or 0. */
    private long chunkBefore(long nanos) {
        return database.first(CHUNK_BEFORE, row -> row.getLong(1), nanos).orElse(0L);
    }

    private <T> T header(String sql, Database.RowReader<T> reader) {
        return database.first(sql, reader)
                .orElseThrow(() -> new Refusal(Code.ACTION_UNAVAILABLE, folder.database() + " is damaged."));
    }

    private static RecordedFrame frame(ResultSet row) throws SQLException {
        return new RecordedFrame(
                row.getLong(1),
                row.getString(2),
                row.getObject(3) == null ? null : row.getLong(3),
                row.getInt(4),
                row.getInt(5),
                row.getBytes(6));
    }
}
