package dev.reins.app.recording;

import static dev.reins.app.testing.Desk.args;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.testing.Doom;
import dev.reins.app.testing.Kill;
import dev.reins.app.testing.RunningCore;
import dev.reins.engine.testing.Eventually;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;

/** Each engine starts among what the killed ones before it left. */
@Tag("long")
class KilledSessionTest {
    @TempDir
    static Path home;

    @RepeatedTest(10)
    void afterAKillAtARandomMomentTheRecordingOpensAndNothingIsLeft(RepetitionInfo repetition) throws Exception {
        try (RunningCore core = RunningCore.playing(Doom.command(home), home, RunningCore.TRUSTING)) {
            core.guardianPid();
            List<Long> processes = ProcessHandle.of(core.pid())
                    .orElseThrow()
                    .descendants()
                    .map(ProcessHandle::pid)
                    .toList();
            Path displaySocket =
                    Path.of("/tmp/.X11-unix/X" + core.seatAddress().name().substring(1));
            long displayKey = identityOf(displaySocket).orElseThrow();
            core.agent("agent").invoke("input", "look", args("dx", 5000, "dy", 0, "duration_ms", 30_000), 0);
            core.owner().run("recordings", "list", Map.of());

            Thread.sleep(new SplittableRandom(repetition.getCurrentRepetition()).nextInt(1500));
            Instant killed = Instant.now();
            core.kill();

            Recordings recordings = new Recordings(core.instance().dataDirectory());
            assertThat(recordings.list())
                    .hasSize(repetition.getCurrentRepetition())
                    .allMatch(summary -> summary.status() == Summary.Status.CUT_OFF);
            assertThat(lastInputOf(recordings, recordings.list().getFirst())).isAfter(killed.minusSeconds(1));
            assertThat(processes).as("the guardian, the display and the game").hasSizeGreaterThanOrEqualTo(3);
            Eventually.passes(() -> assertThat(processes).noneMatch(Kill::isRunning));
            assertThat(RecordingFolder.entriesOf(core.instance().runtimeDirectory()))
                    .noneMatch(
                            path -> Files.isDirectory(path) || path.toString().endsWith(".sock"));
            assertThat(identityOf(displaySocket)).isNotEqualTo(Optional.of(displayKey));
        }
    }

    private static Instant lastInputOf(Recordings recordings, Summary summary) {
        try (Recording recording = recordings.open(summary.id())) {
            List<TraceEntry> trace = new ArrayList<>();
            recording.trace(0, recording.endNanos(), TraceEntry.handedTo(trace::add));
            return summary.started().plusNanos(trace.getLast().nanos());
        }
    }

    /** Another display may take the same number at once, so the socket is known by when it was made. */
    private static Optional<Long> identityOf(Path socket) {
        return Optional.of(socket.toFile().lastModified()).filter(millis -> millis != 0);
    }
}
