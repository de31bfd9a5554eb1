package dev.reins.app.recording.export;

import dev.reins.app.recording.RecordedFrame;
import dev.reins.app.recording.Recording;
import dev.reins.app.recording.TraceEntry;
import dev.reins.engine.input.InputSet;
import dev.reins.engine.journal.Happening;
import dev.reins.engine.journal.Journal;
import dev.reins.engine.json.Json;
import dev.reins.engine.trace.Trace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

/** The {@code jsonl} export: frames, actions and input on one clock, for training and evaluation. */
final class JsonLines implements Chronicle {
    private static final int VERSION = 1;

    private final JsonGenerator json;
    private final InputSet held;
    private final Map<String, Long> lastSeenBy = new HashMap<>();
    private @Nullable Long lastFrame;

    private JsonLines(JsonGenerator json, InputSet held) {
        this.json = json;
        this.held = held;
    }

    static void write(Export export, Path file) throws IOException {
        Recording recording = export.recording();
        try (JsonGenerator json = Export.openJson(file)) {
            JsonLines lines = new JsonLines(json, InputSet.of(recording.heldAt(export.fromNanos() - 1)));
            lines.open("recording", export.fromNanos()).writeNumberProperty("version", VERSION);
            lines.writeFieldsOf(recording.summary());
            lines.closeLine();
            recording.frameAt(export.fromNanos() - 1).ifPresent(lines::framed);
            lines.hear(export);
        }
    }

    @Override
    public void framed(RecordedFrame frame) {
        lastFrame = lastFrame == null ? 0 : lastFrame + 1;
        open("frame", frame.nanos()).writeNumberProperty("frame", lastFrame);
        if (frame.agent() != null) {
            lastSeenBy.put(frame.agent(), lastFrame);
            json.writeStringProperty("agent", frame.agent()).writePOJOProperty("observation", frame.observation());
        }
        json.writeNumberProperty("window_width", frame.windowWidth())
                .writeNumberProperty("window_height", frame.windowHeight())
                .writePOJOProperty("held", held.toList())
                .writeBinaryProperty("jpeg_base64", frame.jpeg());
        closeLine();
    }

    @Override
    public void happened(Journal.Entry entry) {
        json.writeStartObject();
        writeFieldsOf(entry.happening());
        writeTime(entry.nanos());
        if (entry.happening() instanceof Happening.Invoked call) {
            json.writePOJOProperty("frame", lastFrame)
                    .writePOJOProperty("observed_frame", lastSeenBy.get(call.agent()));
        }
        closeLine();
    }

    @Override
    public void traced(TraceEntry entry) {
        if (entry.kind() == Trace.Kind.TICK) {
            return;
        }
        entry.applyTo(held);
        open(Json.word(entry.kind()), entry.nanos());
        switch (entry.kind()) {
            case PRESS, RELEASE ->
                json.writeStringProperty("input", entry.input().code());
            case MOVE_TO -> json.writeNumberProperty("x", entry.first()).writeNumberProperty("y", entry.second());
            default -> json.writeNumberProperty("dx", entry.first()).writeNumberProperty("dy", entry.second());
        }
        json.writeNumberProperty("invocation_id", entry.job()).writePOJOProperty("frame", lastFrame);
        closeLine();
    }

    private JsonGenerator open(String kind, long nanos) {
        json.writeStartObject().writeStringProperty("kind", kind);
        return writeTime(nanos);
    }

    private JsonGenerator writeTime(long nanos) {
        return json.writeNumberProperty("t_us", nanos / 1000);
    }

    private void writeFieldsOf(Object value) {
        Json.MAPPER.valueToTree(value).forEachEntry(json::writePOJOProperty);
    }

    private void closeLine() {
        json.writeEndObject().writeRaw('\n');
    }
}
