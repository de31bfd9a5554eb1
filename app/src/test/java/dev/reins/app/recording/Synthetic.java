package dev.reins.app.recording;

import dev.reins.engine.input.Key;
import dev.reins.engine.journal.Happening;
import dev.reins.engine.journal.Journal;
import dev.reins.engine.json.Json;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.sight.Frame;
import dev.reins.engine.trace.Trace;
import dev.reins.platform.image.NativeCodec;
import java.io.IOException;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** Writes recordings of a made-up agent, which walks and looks without a rest, far faster than they could be played. */
public final class Synthetic {
    public static final long SECOND = 1_000_000_000;
    public static final long TICK = SECOND / 250;
    public static final List<Key> KEYS = List.of(Key.KEY_W, Key.KEY_A, Key.KEY_S, Key.KEY_D);

    private Synthetic() {}

    /**
     * Each quarter of a second has a hold of the next key for its first 200 ms, and a look in every tick. Each second
     * starts with a frame. Each tenth second ends with a refusal.
     */
    public static String record(Recordings recordings, Instant started, int seconds, byte[] jpeg) throws IOException {
        RecordingWriter writer = RecordingWriter.begin(recordings, start(started));
        for (int quarter = 0; quarter < seconds * 4; quarter++) {
            writer.append(quarter(quarter, jpeg), (quarter + 1) * SECOND / 4);
        }
        writer.end(null);
        return writer.id();
    }

    static RecordingWriter.Start start(Instant started) {
        return new RecordingWriter.Start(0, started, "Made-up game", "made-up", false);
    }

    static Batch quarter(int quarter, byte[] jpeg) {
        Batch batch = new Batch();
        long start = quarter * SECOND / 4;
        long job = quarter + 1L;
        Key key = KEYS.get(quarter % 4);
        if (quarter % 4 == 0) {
            batch.add(new RecordedFrame(start, "walker", job, 1280, 720, jpeg));
        }
        JsonNode args = Json.MAPPER.createObjectNode().put("key", key.code()).put("duration_ms", 200);
        batch.add(new Journal.Entry(start, new Happening.Invoked("walker", job, "input", "hold_key", "roam", args)));
        for (int tick = 0; tick < 62; tick++) {
            long nanos = start + tick * TICK;
            if (tick == 0 || tick == 50) {
                batch.add(
                        new TraceEntry(tick == 0 ? Trace.Kind.PRESS : Trace.Kind.RELEASE, nanos, key.index(), 0, job));
            }
            batch.add(new TraceEntry(Trace.Kind.MOVE_BY, nanos, 3, -1, job));
            batch.add(new TraceEntry(Trace.Kind.TICK, nanos, 90_000 + tick, 40_000 - tick, 0));
        }
        batch.add(new Journal.Entry(start + 50 * TICK, new Happening.Ended("walker", job, "succeeded", null, null)));
        if (quarter % 40 == 39) {
            batch.add(new Journal.Entry(
                    start + 60 * TICK,
                    new Happening.Refused("walker", null, "input", "press_key", Code.DENIED_KEY, "Meta is denied.")));
        }
        return batch;
    }

    public static byte[] jpegOf(int rgb) {
        int[] pixels = new int[640 * 360];
        Arrays.fill(pixels, Frame.OPAQUE | rgb);
        return new NativeCodec().jpeg(new Frame(640, 360, pixels, 0));
    }
}
