package dev.reins.app.recording.control;

import dev.reins.app.command.Harmless;
import dev.reins.app.command.Table;
import dev.reins.app.instance.InstanceOption;
import dev.reins.app.recording.Recording;
import dev.reins.app.recording.Recordings;
import dev.reins.app.recording.Summary;
import dev.reins.app.recording.export.Export;
import dev.reins.app.recording.export.ExportFormat;
import dev.reins.engine.json.Json;
import dev.reins.platform.image.NativeCodec;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code reins recordings}. It reads the files itself, so it needs no engine. */
@Command(
        name = "recordings",
        description = "List, export, pin and delete recorded sessions.",
        synopsisSubcommandLabel = "COMMAND")
public final class RecordingsCommand {
    private static final DateTimeFormatter STARTED = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT);
    private static final long PROGRESS_NANOS = Duration.ofSeconds(1).toNanos();

    @Spec
    @Nullable
    CommandSpec spec;

    private long reportedNanos = System.nanoTime();

    @Command(description = "List the recordings, the newest first.")
    void list(
            @Mixin InstanceOption instance,
            @Option(names = "--json", description = "Print a JSON array.") boolean json) {
        List<Summary> all = recordingsOf(instance).list();
        if (json) {
            out().println(Harmless.json(Json.MAPPER.writeValueAsString(all)));
            return;
        }
        if (all.isEmpty()) {
            out().println("There are no recordings. Each session is recorded from when it is armed.");
            return;
        }
        Table table = new Table("ID", "STARTED", "LENGTH", "SIZE", "GAME", "STATUS");
        for (Summary summary : all) {
            Duration length = Duration.ofMillis(summary.durationMs());
            table.add(
                    summary.id(),
                    STARTED.format(summary.started().atZone(ZoneId.systemDefault())),
                    String.format(
                            Locale.ROOT,
                            "%d:%02d:%02d",
                            length.toHours(),
                            length.toMinutesPart(),
                            length.toSecondsPart()),
                    String.format(Locale.ROOT, "%.1f MiB", summary.bytes() / 1024.0 / 1024),
                    summary.game(),
                    statusOf(summary));
        }
        table.print(out());
    }

    @Command(description = "Write a recording, or a stretch of it, as one file.")
    void export(
            @Mixin InstanceOption instance,
            @Parameters(paramLabel = "ID", description = "From the list.") String id,
            @Option(names = "--format", required = true, paramLabel = "FORMAT", description = "jsonl, perfetto or gif.")
                    ExportFormat format,
            @Option(
                            names = "--out",
                            required = true,
                            paramLabel = "FILE",
                            description = "The file to write or replace.")
                    Path file,
            @Option(names = "--from-ms", paramLabel = "MS", description = "Where the stretch starts.")
                    Optional<Long> from,
            @Option(names = "--to-ms", paramLabel = "MS", description = "Where it ends.") Optional<Long> to) {
        try (Recording recording = recordingsOf(instance).open(id)) {
            Selection stretch = Selection.of(recording, from.orElse(0L), to.orElse(Selection.MAX_MILLIS));
            new Export(recording, stretch.fromNanos(), stretch.toNanos(), done -> report(done, stretch.nanos()))
                    .write(format, file, new NativeCodec());
        }
    }

    @Command(description = "Keep a recording whatever its age, and outside the quota.")
    void pin(
            @Mixin InstanceOption instance,
            @Parameters(paramLabel = "ID", description = "From the list.") String id,
            @Option(names = "--off", description = "Unpin it.") boolean off) {
        recordingsOf(instance).setPinned(id, !off);
    }

    @Command(description = "Delete a recording that has ended.")
    void delete(
            @Mixin InstanceOption instance, @Parameters(paramLabel = "ID", description = "From the list.") String id) {
        recordingsOf(instance).delete(id);
    }

    private void report(long doneNanos, long totalNanos) {
        if (doneNanos < totalNanos && System.nanoTime() - reportedNanos >= PROGRESS_NANOS) {
            reportedNanos = System.nanoTime();
            Objects.requireNonNull(spec)
                    .commandLine()
                    .getErr()
                    .println("reins: exported " + doneNanos * 100 / totalNanos + "%");
        }
    }

    private static String statusOf(Summary summary) {
        return Json.word(summary.status()).replace('_', ' ')
                + (summary.pinned() ? ", pinned" : "")
                + (summary.dryRun() ? ", dry run" : "")
                + (summary.dropped().total() > 0 ? ", " + summary.dropped().total() + " dropped" : "")
                + (summary.problem() == null ? "" : ": " + summary.problem());
    }

    private static Recordings recordingsOf(InstanceOption instance) {
        return new Recordings(instance.instance().dataDirectory());
    }

    private PrintWriter out() {
        return Objects.requireNonNull(spec).commandLine().getOut();
    }
}
