package dev.reins.app.recording.control;

import dev.reins.app.recording.Recorder;
import dev.reins.app.recording.Recording;
import dev.reins.app.recording.Recordings;
import dev.reins.app.recording.Summary;
import dev.reins.app.recording.export.Export;
import dev.reins.app.recording.export.ExportFormat;
import dev.reins.app.store.PathParam;
import dev.reins.engine.action.Action;
import dev.reins.engine.action.Arguments;
import dev.reins.engine.action.Job;
import dev.reins.engine.action.Param;
import dev.reins.engine.action.Params;
import dev.reins.engine.action.Risk;
import dev.reins.engine.broker.Jobs;
import dev.reins.engine.executor.Outcome;
import dev.reins.engine.replay.Replayer;
import dev.reins.engine.replay.Transcriber;
import dev.reins.engine.sight.ImageCodec;
import dev.reins.engine.trace.Trace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The owner's actions on recordings. */
public final class RecordingActions {
    public static final String PROVIDER = "recordings";

    private static final Param<String> ID =
            Params.text("id", "The recording's id, from the list.", 64).example("20270131-183000");
    private static final Param<Boolean> PINNED =
            Params.flag("pinned", "False to unpin it.").orElse(true);
    private static final Param<Long> FROM = Params.wideInteger(
                    "from_ms", "Where the stretch starts, from the recording's start.", 0, Selection.MAX_MILLIS)
            .orElse(0);
    private static final Param<Long> TO = Params.wideInteger(
                    "to_ms", "Where it ends. By default, with the recording.", 1, Selection.MAX_MILLIS)
            .optional();
    private static final Param<ExportFormat> FORMAT = Params.choice("format", "The kind of file.", ExportFormat.class);
    private static final Param<Path> OUT =
            PathParam.absolute("out", "The file to write.").example("/tmp/session.jsonl");

    private final Recorder recorder;
    private final Recordings recordings;
    private final Replayer replayer;
    private final ImageCodec codec;
    private final Executor workers;

    /**
     * The recordings, and the room that they have.
     *
     * @param usedBytes of the quota, which pinned recordings do not count against
     * @param problem why the latest session is not being recorded in full
     */
    public record Listed(
            List<Summary> recordings,
            long usedBytes,
            long quotaBytes,
            int retentionDays,
            @Nullable String problem) {}

    public record Exported(String out, long bytes) {}

    public RecordingActions(Recorder recorder, Replayer replayer, ImageCodec codec, Executor workers) {
        this.recorder = recorder;
        this.replayer = replayer;
        this.codec = codec;
        this.workers = workers;
        recordings = recorder.recordings();
    }

    public List<Action> all() {
        return List.of(
                Action.declare(PROVIDER, "list", "List recordings")
                        .help("Lists the recorded sessions, the newest first.")
                        .risk(Risk.READ)
                        .tags(Jobs.LARGE_RESULT)
                        .returns("recordings, used_bytes, quota_bytes, retention_days, and any problem with recording.")
                        .answers((_, _) -> list()),
                Action.declare(PROVIDER, "pin", "Pin a recording")
                        .help("Keeps a recording whatever its age, and outside the quota.")
                        .params(ID, PINNED)
                        .returns("The recording, as in the list.")
                        .answers((arguments, _) -> recordings.setPinned(arguments.get(ID), arguments.get(PINNED))),
                Action.declare(PROVIDER, "delete", "Delete a recording")
                        .help("Deletes a recording that has ended, pinned or not.")
                        .params(ID)
                        .risk(Risk.DESTRUCTIVE)
                        .confirm()
                        .answers((arguments, _) -> {
                            recordings.delete(arguments.get(ID));
                            return Job.DONE;
                        }),
                Action.declare(PROVIDER, "export", "Export a recording")
                        .help(
                                "Writes a recording, or a stretch of it, as jsonl, perfetto or gif. Replacing a file needs confirming.")
                        .params(ID, FORMAT, OUT, FROM, TO)
                        .confirmWhen(arguments -> Files.exists(arguments.get(OUT)))
                        .returns("out, and its size in bytes.")
                        .starts((arguments, job) -> follow(job, () -> export(arguments, job))),
                Action.declare(PROVIDER, "replay", "Replay a recording")
                        .help(
                                "Sends a stretch's input to the armed game again, through every check and gate that an agent meets."
                                        + " If the session is paused, it starts at the resume.")
                        .params(ID, FROM, TO)
                        .tags(Action.SENDS_INPUT)
                        .unavailableWhen(replayer::obstacleFor)
                        .returns("What was sent: steps, elapsed_ms, presses, notches, dx and dy.")
                        .starts((arguments, job) -> follow(job, () -> replay(arguments, job))));
    }

    private Listed list() {
        recorder.catchUp();
        List<Summary> all = recordings.list();
        return new Listed(
                all,
                all.stream()
                        .filter(summary -> !summary.pinned())
                        .mapToLong(Summary::bytes)
                        .sum(),
                recorder.limits().quotaBytes(),
                recorder.limits().retentionDays(),
                recorder.problem().orElse(null));
    }

    private Exported export(Arguments arguments, Job job) {
        Path out = arguments.get(OUT);
        try (Recording recording = open(arguments)) {
            Selection stretch = stretchOf(recording, arguments);
            LongConsumer progress = doneNanos -> {
                job.requireNotCancelled();
                job.progress("exporting", doneNanos / 1_000_000, stretch.nanos() / 1_000_000);
            };
            new Export(recording, stretch.fromNanos(), stretch.toNanos(), progress)
                    .write(arguments.get(FORMAT), out, codec);
        }
        return new Exported(out.toString(), out.toFile().length());
    }

    private Outcome.Tally replay(Arguments arguments, Job job) {
        Transcriber transcriber = replayer.transcriber();
        try (Recording recording = open(arguments)) {
            Selection stretch = stretchOf(recording, arguments);
            recording
                    .heldAt(stretch.fromNanos() - 1)
                    .forEach(input -> transcriber.visit(Trace.Kind.PRESS, stretch.fromNanos(), input.index(), 0, 0));
            recording.trace(stretch.fromNanos(), stretch.toNanos(), transcriber);
            transcriber.endAt(stretch.toNanos());
        }
        return replayer.replay(job, transcriber.passages());
    }

    private Recording open(Arguments arguments) {
        recorder.catchUp();
        return recordings.open(arguments.get(ID));
    }

    private static Selection stretchOf(Recording recording, Arguments arguments) {
        return Selection.of(recording, arguments.get(FROM), arguments.find(TO).orElse(Selection.MAX_MILLIS));
    }

    private void follow(Job job, Supplier<Object> work) {
        job.follow(CompletableFuture.supplyAsync(work, workers));
    }
}
