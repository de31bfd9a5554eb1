package dev.reins.app.recording.export;

import dev.reins.app.recording.RecordedFrame;
import dev.reins.app.recording.Recording;
import dev.reins.app.recording.TraceEntry;
import dev.reins.engine.journal.Happening;
import dev.reins.engine.journal.Journal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import tools.jackson.core.JsonGenerator;

/** The {@code perfetto} export: a track for each input, for the session and the ticks, and spans for the actions. */
final class PerfettoTrace implements Chronicle {
    private static final String SESSION = "Session";

    private final JsonGenerator json;
    private final Map<String, Integer> tracks = new HashMap<>();
    private final Set<String> openTracks = new LinkedHashSet<>();
    private final Map<Long, String> openJobs = new LinkedHashMap<>();

    private PerfettoTrace(JsonGenerator json) {
        this.json = json;
    }

    static void write(Export export, Path file) throws IOException {
        Recording recording = export.recording();
        try (JsonGenerator json = Export.openJson(file)) {
            json.writeStartObject().writeArrayPropertyStart("traceEvents");
            PerfettoTrace trace = new PerfettoTrace(json);
            trace.event("M", "process_name", 0, 0)
                    .writePOJOProperty(
                            "args", Map.of("name", recording.summary().game()));
            json.writeEndObject();
            recording
                    .heldAt(export.fromNanos() - 1)
                    .forEach(input -> trace.begin(input.code(), input.code(), export.fromNanos()));
            trace.hear(export);
            List.copyOf(trace.openTracks).forEach(track -> trace.end(track, export.toNanos()));
            List.copyOf(trace.openJobs.keySet()).forEach(job -> trace.endJob(job, export.toNanos(), Map.of()));
            json.writeEndArray().writeEndObject();
        }
    }

    @Override
    public void traced(TraceEntry entry) {
        long nanos = entry.nanos();
        switch (entry.kind()) {
            case PRESS -> begin(entry.input().code(), entry.input().code(), nanos);
            case RELEASE -> end(entry.input().code(), nanos);
            case MOVE_BY -> counter("Look", entry, "dx", "dy");
            case MOVE_TO -> counter("Pointer", entry, "x", "y");
            case TICK -> counter("Tick", entry, "late_ns", "work_ns");
            case SCROLL -> instant("Wheel", "notch", nanos, Map.of("dx", entry.first(), "dy", entry.second()));
        }
    }

    @Override
    public void happened(Journal.Entry entry) {
        long nanos = entry.nanos();
        switch (entry.happening()) {
            case Happening.Invoked call -> {
                openJobs.put(call.invocationId(), call.provider() + " " + call.id());
                jobEvent("b", call.invocationId(), call.provider() + " " + call.id(), nanos, call);
            }
            case Happening.Ended ended -> {
                endJob(ended.invocationId(), nanos, ended);
                if (ended.code() != null) {
                    instant("Refusals", ended.code().wireName(), nanos, ended);
                }
            }
            case Happening.Refused refused -> {
                if (refused.invocationId() != null) {
                    endJob(refused.invocationId(), nanos, refused);
                }
                instant("Refusals", refused.code().wireName(), nanos, refused);
            }
            case Happening.SessionChanged(String state, String reason) ->
                begin(SESSION, reason == null ? state : state + ": " + reason, nanos);
            case Happening.Prompted prompted -> instant("Prompts", "asked", nanos, prompted);
            case Happening.Answered answered -> instant("Prompts", answered.answer(), nanos, answered);
            case Happening.Notice notice -> instant("Notices", notice.topic(), nanos, notice);
        }
    }

    @Override
    public void framed(RecordedFrame frame) {
        instant("Frames", frame.agent() == null ? "keyframe" : "observation", frame.nanos(), Map.of());
    }

    private void begin(String track, String name, long nanos) {
        end(track, nanos);
        openTracks.add(track);
        event("B", name, nanos, numberOf(track)).writeEndObject();
    }

    private void end(String track, long nanos) {
        if (openTracks.remove(track)) {
            event("E", "", nanos, numberOf(track)).writeEndObject();
        }
    }

    private void endJob(long job, long nanos, Object details) {
        String name = openJobs.remove(job);
        if (name != null) {
            jobEvent("e", job, name, nanos, details);
        }
    }

    /** Jobs overlap without nesting, which only asynchronous events may. */
    private void jobEvent(String phase, long job, String name, long nanos, Object details) {
        event(phase, name, nanos, 0)
                .writeStringProperty("cat", "action")
                .writeNumberProperty("id", job)
                .writePOJOProperty("args", details)
                .writeEndObject();
    }

    private void instant(String track, String name, long nanos, Object details) {
        event("i", name, nanos, numberOf(track))
                .writePOJOProperty("args", details)
                .writeEndObject();
    }

    private void counter(String name, TraceEntry entry, String first, String second) {
        event("C", name, entry.nanos(), 0)
                .writeObjectPropertyStart("args")
                .writeNumberProperty(first, entry.first())
                .writeNumberProperty(second, entry.second())
                .writeEndObject()
                .writeEndObject();
    }

    /** The format has only threads for tracks. The first use of one names it. */
    private int numberOf(String track) {
        return Optional.ofNullable(tracks.get(track)).orElseGet(() -> {
            int number = tracks.size() + 2;
            tracks.put(track, number);
            event("M", "thread_name", 0, number)
                    .writePOJOProperty("args", Map.of("name", track))
                    .writeEndObject();
            return number;
        });
    }

    /** Leaves the event's object open. */
    private JsonGenerator event(String phase, String name, long nanos, int track) {
        return json.writeStartObject()
                .writeStringProperty("ph", phase)
                .writeStringProperty("name", name)
                .writeNumberProperty("ts", nanos / 1000)
                .writeNumberProperty("pid", 1)
                .writeNumberProperty("tid", track);
    }
}
