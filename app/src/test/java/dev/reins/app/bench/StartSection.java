package dev.reins.app.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.testing.Finished;
import dev.reins.app.testing.RunningCore;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.seat.Seat;
import dev.reins.engine.seat.WindowInfo;
import dev.reins.engine.sight.Frame;
import dev.reins.engine.testing.Eventually;
import dev.reins.platform.Platform;
import dev.reins.platform.testing.TestDisplay;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** How long a person waits for the first window, and an agent for a command: as installed, and from the checkout. */
final class StartSection implements Section {
    private static final Path INSTALLED = Path.of("/usr/bin/reins");
    /** More than a blank window has, even one that is partly cleared. */
    private static final int COLOURS_WHEN_DRAWN = 16;

    private static final long BETWEEN_LOOKS_NANOS = 20_000_000;
    private static final int LOOKS = 250;

    @Override
    public String name() {
        return "start";
    }

    @Override
    public void run(Report report, Path scratch) throws Exception {
        if (Files.isExecutable(INSTALLED)) {
            measure(report, "installed package", INSTALLED.toString(), scratch.resolve("installed"));
        } else {
            System.out.println("\nNot measured: the installed package. Install what `./reins package deb` builds.");
        }
        String checkout = Objects.requireNonNull(System.getProperty("reins.launcher"), "Use ./reins bench");
        measure(report, "checkout", checkout, scratch.resolve("checkout"));
    }

    private static void measure(Report report, String source, String program, Path home) throws Exception {
        try (TestDisplay display = TestDisplay.start(1600, 900);
                Seat seat = Platform.current().openSeat(display.address())) {
            Map<String, String> environment = new HashMap<>(display.environment());
            for (String folder : List.of("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR")) {
                environment.put(folder, Files.createDirectories(home).toString());
            }
            ProcessBuilder console = asProgram(program, RunningCore.reins(environment), "console");
            firstWindow(report, source, console.redirectError(ProcessBuilder.Redirect.DISCARD), seat);
        }
        try (RunningCore core = RunningCore.start(home, Map.of(), RunningCore.TRUSTING, List.of())) {
            for (String words : List.of("actions list", "actions invoke input release_all subgoal=main --wait")) {
                ProcessBuilder call = asProgram(program, core.reins(), words.split(" "));
                Samples calls = Samples.timing(
                        2, 20, () -> assertThat(Finished.run(call, "").status()).isZero());
                report.row(
                                "Whole CLI call (actions %s), %s"
                                        .formatted(call.command().get(2), source),
                                calls)
                        .medianAtMost(200);
            }
        }
    }

    private static void firstWindow(Report report, String source, ProcessBuilder command, Seat seat) throws Exception {
        Samples waits = new Samples();
        Samples processorTimes = new Samples();
        for (int run = -1; run < 7; run++) {
            long start = System.nanoTime();
            Process console = command.start();
            try {
                Eventually.holds("the console is drawn", () -> isDrawnSoon(seat));
                if (run >= 0) {
                    waits.addNanos(System.nanoTime() - start);
                    processorTimes.addNanos(
                            console.info().totalCpuDuration().orElseThrow().toNanos());
                }
            } finally {
                console.destroy();
                assertThat(console.waitFor(Eventually.PATIENCE))
                        .as("the console ends")
                        .isTrue();
            }
            Eventually.holds(
                    "its window has gone", () -> seat.desktop().windows().isEmpty());
        }
        report.row("First window, drawn, " + source, waits).medianAtMost(1000);
        report.row("Processor time until then, " + source, processorTimes);
    }

    /** Looking without a pause, or failing an assertion at each look, would take a core from the console. */
    private static boolean isDrawnSoon(Seat seat) {
        for (int look = 0; look < LOOKS; look++) {
            if (seat.desktop().windows().stream().anyMatch(window -> isDrawn(seat, window))) {
                return true;
            }
            LockSupport.parkNanos(BETWEEN_LOOKS_NANOS);
        }
        return false;
    }

    private static boolean isDrawn(Seat seat, WindowInfo window) {
        try {
            Frame frame = seat.frames().capture(window.window());
            int[] topRows = Arrays.copyOf(frame.pixels(), frame.width() * Math.min(frame.height(), 40));
            return Arrays.stream(topRows)
                    .distinct()
                    .skip(COLOURS_WHEN_DRAWN)
                    .findAny()
                    .isPresent();
        } catch (Refusal _) {
            return false;
        }
    }

    private static ProcessBuilder asProgram(String program, ProcessBuilder command, String... words) {
        return command.command(
                Stream.concat(Stream.of(program), Stream.of(words)).toList());
    }
}
