package dev.reins.app.bench;

import dev.reins.app.range.RunningRange;
import dev.reins.app.testing.RunningCore;
import dev.reins.app.testing.Usage;
import dev.reins.platform.testing.TestDisplay;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;

/** What the console costs: its start, its memory, and its processor time at rest. Xvfb renders in software. */
final class ConsoleSection implements Section {
    private static final int STARTS = 5;
    private static final Duration SETTLING = Duration.ofSeconds(8);
    private static final Duration WATCH = Duration.ofSeconds(6);

    @Override
    public String name() {
        return "console";
    }

    @Override
    public void run(Report report, Path scratch) throws IOException, InterruptedException {
        try (TestDisplay display = TestDisplay.start(1920, 1080)) {
            Samples starts = new Samples();
            for (int i = 0; i < STARTS; i++) {
                long start = System.nanoTime();
                try (RunningCore _ = RunningCore.withConsole(display, scratch, "")) {
                    starts.addNanos(System.nanoTime() - start);
                }
            }
            report.row("Launch to first window", starts).medianAtMost(1500);

            try (RunningCore core = RunningCore.withConsole(display, scratch, "")) {
                measure(report, core, "on the start screen");
            }
            String[] range = Stream.concat(
                            Stream.of("--"), RunningRange.command(scratch.resolve("range.json")).stream())
                    .toArray(String[]::new);
            try (RunningCore core = RunningCore.withConsole(display, scratch, RunningCore.TRUSTING, range)) {
                core.awaitSession("armed");
                measure(report, core, "watching the range at rest");
                core.agent("turner").invoke("input", "look", Map.of("dx", 20_000, "dy", 0, "duration_ms", 30_000), 0);
                measure(report, core, "watching the range turn");
                core.owner().run("input", "release_all", Map.of());
                try (Crowd _ = new Crowd(50, core::agent)) {
                    measure(report, core, "watching 50 agents send 50 holds a second");
                }
            }
        }
    }

    private static void measure(Report report, RunningCore core, String when) throws IOException, InterruptedException {
        Thread.sleep(SETTLING);
        Duration before = processorTime(core);
        Thread.sleep(WATCH);
        double percent = 100.0 * processorTime(core).minus(before).toMillis() / WATCH.toMillis();
        report.row("Processor use, " + when, Samples.of(percent)).unit("% of a core");
        report.row("Resident memory, " + when, Samples.of(Usage.residentMegabytes(core.pid())))
                .unit("MB")
                .worstAtMost(400);
    }

    private static Duration processorTime(RunningCore core) {
        return ProcessHandle.of(core.pid())
                .orElseThrow()
                .info()
                .totalCpuDuration()
                .orElseThrow();
    }
}
