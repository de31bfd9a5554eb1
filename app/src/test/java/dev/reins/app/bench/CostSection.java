package dev.reins.app.bench;

import dev.reins.app.testing.Doom;
import dev.reins.app.testing.RunningCore;
import dev.reins.app.testing.Usage;
import dev.reins.app.wire.client.Requests;
import dev.reins.platform.testing.PaintCounter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;

/** What {@code reins serve} costs the machine and the game, with Crispy Doom on a private seat and recording on. */
final class CostSection implements Section {
    private static final int SETTLING_SECONDS = 5;
    private static final int WATCH_SECONDS = 20;
    private static final int PAIRS = 8;
    private static final int TURN_SECONDS = 2;

    @Override
    public String name() {
        return "cost";
    }

    @Override
    public void run(Report report, Path scratch) throws IOException {
        Path home = Files.createDirectory(scratch.resolve("stock"));
        RunningCore core = RunningCore.playing(Doom.command(home), home, RunningCore.TRUSTING);
        try (core) {
            rest(SETTLING_SECONDS);
            measure(report, core, "armed and idle", 1, () -> rest(WATCH_SECONDS / 2));
            Player player = new Player(core.agent("player"));
            player.play(SETTLING_SECONDS);
            measure(report, core, "playing", 5, () -> player.play(WATCH_SECONDS));
        }
        report.row("Tick lateness while Crispy Doom runs", Ticks.recordedBy(core, WATCH_SECONDS).lateMillis)
                .p99AtMost(0.5);
        frameRates(report, Files.createDirectory(scratch.resolve("uncapped")));
    }

    private static void measure(Report report, RunningCore core, String when, double percent, Runnable work) {
        long guardian = core.guardianPid();
        double[] use = Usage.percentOfACore(work, core.pid(), guardian);
        report.row("Processor use of serve, " + when, Samples.of(use[0]))
                .unit("% of a core")
                .worstAtMost(percent);
        report.row("The same of the guardian", Samples.of(use[1])).unit("% of a core");
        report.row("Memory of serve, " + when, Samples.of(Usage.residentMegabytes(core.pid())))
                .unit("MB")
                .worstAtMost(150);
        report.row("The same of the guardian", Samples.of(Usage.residentMegabytes(guardian)))
                .unit("MB")
                .worstAtMost(60);
    }

    /** Between the agent's turns the session is disarmed, so Reins neither ticks, captures nor records. */
    private static void frameRates(Report report, Path home) throws IOException {
        try (RunningCore core = RunningCore.playing(Doom.uncapped(home), home, RunningCore.TRUSTING)) {
            long window = core.owner()
                    .call(Requests.op("windows"))
                    .at("/windows/0/window")
                    .asLong();
            Player player = new Player(core.agent("player"));
            player.play(SETTLING_SECONDS);
            Samples played = new Samples();
            Samples alone = new Samples();
            try (PaintCounter frames = new PaintCounter(core.seatAddress(), window)) {
                for (int pair = 0; pair < PAIRS; pair++) {
                    core.owner().run("session", "disarm", Map.of());
                    rest(1);
                    alone.add(rate(frames, () -> rest(TURN_SECONDS)));
                    core.arm(window);
                    player.play(1);
                    played.add(rate(frames, () -> player.play(TURN_SECONDS)));
                }
            }
            report.row("Crispy Doom uncapped, with no agent", alone).unit("frames a second");
            double share = 100 * played.median() / alone.median();
            report.row("The same with an agent playing", played).unit("frames a second");
            report.row("The second as a share of the first", Samples.of(share))
                    .unit("%")
                    .target("95 %", share >= 95);
            core.close();
            report.row("Tick lateness while it runs uncapped", Ticks.recordedBy(core, TURN_SECONDS).lateMillis);
        }
    }

    private static double rate(PaintCounter frames, Runnable work) {
        long before = frames.paints();
        long began = System.nanoTime();
        work.run();
        return (frames.paints() - before) * 1e9 / (System.nanoTime() - began);
    }

    private static void rest(int seconds) {
        LockSupport.parkNanos(Duration.ofSeconds(seconds).toNanos());
    }
}
