package dev.reins.app.recording;

import dev.reins.app.store.Format;
import dev.reins.engine.input.Input;
import dev.reins.engine.input.InputSet;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Excerpt;
import dev.reins.engine.refusal.Refusal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The tables of a recording. Every {@code nanos} counts from its start. */
final class RecordingFormat {
    static final Format FORMAT = new Format(List.of("""
            CREATE TABLE recording (
                started_ms INTEGER NOT NULL, game TEXT NOT NULL, profile TEXT NOT NULL, dry_run INTEGER NOT NULL,
                inputs TEXT NOT NULL,
                nanos INTEGER NOT NULL DEFAULT 0, ending TEXT, problem TEXT,
                dropped_happenings INTEGER NOT NULL DEFAULT 0, dropped_input INTEGER NOT NULL DEFAULT 0,
                dropped_frames INTEGER NOT NULL DEFAULT 0);
            CREATE TABLE happenings (nanos INTEGER NOT NULL, landmark TEXT, json TEXT NOT NULL);
            CREATE INDEX happenings_by_time ON happenings (nanos);
            CREATE INDEX landmarks ON happenings (landmark, nanos) WHERE landmark IS NOT NULL;
            CREATE TABLE trace (nanos INTEGER NOT NULL, held TEXT NOT NULL, events BLOB NOT NULL);
            CREATE INDEX trace_by_time ON trace (nanos);
            CREATE TABLE frames (
                nanos INTEGER NOT NULL, agent TEXT, observation INTEGER,
                window_width INTEGER NOT NULL, window_height INTEGER NOT NULL, jpeg BLOB NOT NULL);
            CREATE INDEX frames_by_time ON frames (nanos);
            """));

    /** Indices differ between releases, so each recording names what its own stand for. */
    static final List<Input> INPUTS =
            IntStream.range(0, InputSet.CAPACITY).mapToObj(InputSet::inputAt).toList();

    private static final Map<String, Input> BY_CODE =
            INPUTS.stream().collect(Collectors.toMap(Input::code, input -> input));

    private RecordingFormat() {}

    static String spell(List<Input> inputs) {
        return inputs.stream().map(Input::code).collect(Collectors.joining(" "));
    }

    static List<Input> inputsIn(String spelt) {
        return Stream.of(spelt.split(" "))
                .filter(code -> !code.isEmpty())
                .map(code -> Optional.ofNullable(BY_CODE.get(code))
                        .orElseThrow(() -> new Refusal(
                                Code.ACTION_UNAVAILABLE,
                                "The recording names the input " + Excerpt.of(code) + ". Open it with a newer Reins.")))
                .toList();
    }
}
