package dev.reins.app.faults;

import dev.reins.app.faults.Footprint.Sample;
import dev.reins.app.games.SeatKind;
import dev.reins.app.recording.Recording;
import dev.reins.app.recording.Recordings;
import dev.reins.app.recording.Summary;
import dev.reins.app.testing.Doom;
import dev.reins.app.testing.Kill;
import dev.reins.engine.journal.Happening;
import dev.reins.engine.json.Json;
import dev.reins.engine.testing.Eventually;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;

/** Agents play and observe Crispy Doom on a private seat, in one recorded session, while Reins is watched for leaks. */
final class Soak {
    private static final Duration SAMPLE_PERIOD = Duration.ofSeconds(2);
    private static final int SAMPLES_A_ROW = 30;

    private final Path home;
    private final long seed;
    private final Tally tally = new Tally();
    private final Footprint core = new Footprint("reins serve", 150);
    private final Footprint guardian = new Footprint("The guardian", 60);
    private final List<String> interruptions = new ArrayList<>();

    Soak(Path home, long seed) {
        this.home = home;
        this.seed = seed;
    }

    /** Returns whether both processes stayed flat and within their limits. */
    boolean run(Duration length) throws IOException, InterruptedException {
        try (Stage stage = new Stage(home, seed, Doom.command(home), tally)) {
            stage.play(SeatKind.PRIVATE);
            Judge judge = new Judge(stage, Eventually.PATIENCE);
            judge.note("soak");
            watch(stage, length);
            stage.endCore(Kill.SIGTERM);
            judge.all();
            describeRecordings(stage.core().instance().dataDirectory());
        }
        System.out.printf(
                "Agents made %d presses. Resumed after: %s.%n%s%n%s%n", tally.presses(), interruptions, core, guardian);
        List<String> complaints = Stream.of(core, guardian)
                .flatMap(process -> process.complaints().stream())
                .toList();
        complaints.forEach(complaint -> System.out.printf("FAILED with seed %d: %s.%n", seed, complaint));
        return complaints.isEmpty();
    }

    /** The first guardian's id is kept, so that a second one cannot hide its growth. */
    private void watch(Stage stage, Duration length) throws IOException, InterruptedException {
        long guardianPid = stage.core().guardianPid();
        System.out.printf(
                "%n| Minute | Core: MB | Threads | Descriptors | Guardian: MB | Threads | Descriptors | Load |%n");
        System.out.println("|---".repeat(8) + "|");
        for (int taken = 0; taken <= length.dividedBy(SAMPLE_PERIOD); taken++) {
            Sample ofCore = core.add(Sample.of(stage.core().pid()));
            Sample ofGuardian = guardian.add(Sample.of(guardianPid));
            if (taken % SAMPLES_A_ROW == 0) {
                double load = ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage();
                System.out.printf("| %d | %s | %s | %.1f |%n", taken / SAMPLES_A_ROW, ofCore, ofGuardian, load);
            }
            stage.bystanders().forEach(Bystander::assertNoStrayPress);
            String session = stage.core().session();
            if (!session.equals("armed")) {
                interruptions.add(session);
                stage.play(SeatKind.PRIVATE);
            }
            Thread.sleep(SAMPLE_PERIOD);
        }
    }

    private static void describeRecordings(Path data) {
        Recordings recordings = new Recordings(data);
        for (Summary summary : recordings.list()) {
            AtomicLong calls = new AtomicLong();
            AtomicLong observations = new AtomicLong();
            try (Recording recording = recordings.open(summary.id())) {
                recording.happenings(
                        0,
                        Long.MAX_VALUE,
                        entry -> calls.addAndGet(entry.happening() instanceof Happening.Invoked ? 1 : 0));
                recording.frames(0, Long.MAX_VALUE, frame -> observations.addAndGet(frame.agent() == null ? 0 : 1));
            }
            System.out.printf(
                    "%nThe recording is %s: %d s, %d MB, %s calls, %s observations, %d entries dropped.%n",
                    Json.word(summary.status()),
                    summary.durationMs() / 1000,
                    summary.bytes() >> 20,
                    calls,
                    observations,
                    summary.dropped().total());
        }
    }
}
