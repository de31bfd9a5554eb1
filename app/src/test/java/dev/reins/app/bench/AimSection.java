package dev.reins.app.bench;

import dev.reins.app.aim.DoomTrial;
import dev.reins.app.aim.RangeTrial;
import dev.reins.app.testing.RunningCore;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.action.Update;
import dev.reins.engine.calibration.vision.Turn;
import dev.reins.engine.testing.Eventually;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import tools.jackson.databind.JsonNode;

/** Calibration and aim against known answers: the range's report, and Doom's source and recordings. */
final class AimSection implements Section {
    private static final int RANGES = 3;
    private static final List<Integer> DOOM_SENSITIVITIES = List.of(2, 5, 9);
    private static final int AIMS = 6;

    /** One game's errors and times. */
    private static final class Results {
        final Samples countsPercent = new Samples();
        final Samples viewDegrees = new Samples();
        final Samples circleSeconds = new Samples();
        final Samples wholeSeconds = new Samples();
        final Samples turnDegrees = new Samples();
        final Samples lookDegrees = new Samples();

        void note(JsonNode found, double countsPerTurn, double fieldOfView) {
            countsPercent.add(Math.abs(found.get("counts_per_turn").asDouble() / countsPerTurn - 1) * 100);
            viewDegrees.add(Math.abs(found.get("fov_degrees").asDouble() - fieldOfView));
        }

        void report(Report report, String game, double aimDegrees) {
            report.row(game + ": error in counts per turn", countsPercent)
                    .unit("%")
                    .worstAtMost(0.2);
            report.row(game + ": error in the field of view", viewDegrees)
                    .unit("°")
                    .worstAtMost(1);
            report.row(game + ": the whole calibration", wholeSeconds).unit("s").worstAtMost(30);
            report.row(game + ": error of turn", turnDegrees).unit("°").worstAtMost(aimDegrees);
            report.row(game + ": error of look_at", lookDegrees).unit("°").worstAtMost(aimDegrees);
        }
    }

    private final RandomGenerator random = new SplittableRandom(Long.getLong("seed", 1));

    @Override
    public String name() {
        return "aim";
    }

    @Override
    public void run(Report report, Path scratch) throws IOException {
        var range = new Results();
        var quarterTurns = new Samples();
        for (int i = 0; i < RANGES; i++) {
            tryRange(Files.createTempDirectory(scratch, "r"), range, quarterTurns);
        }
        range.report(report, "Range", 0.5);
        report.row("Range: until the full turn is closed", range.circleSeconds)
                .unit("s")
                .worstAtMost(15);
        report.row("Range: a measured turn of 90°, of which 300 ms is motion", quarterTurns);

        var plain = new Results();
        var accelerated = new Results();
        for (int level = 1; level <= 3; level++) {
            int sensitivity = DOOM_SENSITIVITIES.get(level - 1);
            tryDoom(Files.createTempDirectory(scratch, "d"), level, sensitivity, "mouse_acceleration 1.0", plain);
        }
        tryDoom(Files.createTempDirectory(scratch, "a"), 1, 5, "mouse_acceleration 2.0", accelerated);
        plain.report(report, "Crispy Doom", 0.5);
        accelerated.report(report, "Crispy Doom, stock acceleration", 1);
    }

    private void tryRange(Path home, Results results, Samples quarterTurns) {
        double degreesPerCount = 0.08 * Math.pow(5, random.nextDouble(-1, 1));
        double fieldOfView = random.nextDouble(60, 115);
        String[] options = {
            "--seed", "" + random.nextInt(10_000), "--sensitivity", "" + degreesPerCount, "--fov", "" + fieldOfView
        };
        try (var range = new RangeTrial(home, RunningCore.TRUSTING, options)) {
            results.note(timeCalibration(range.agent(), results), 360 / degreesPerCount, fieldOfView);
            for (int i = 0; i < AIMS; i++) {
                results.turnDegrees.add(range.missOfTurn(
                        random.nextDouble(-180, 180),
                        random.nextDouble(-20, 20) - range.pose().pitch()));
                int x = random.nextInt(1280);
                int y = random.nextInt(720);
                Turn way = range.observeWayTo(x, y, fieldOfView);
                range.input("look_at", Map.of("x", x, "y", y));
                results.lookDegrees.add(range.missOf(way));
            }
            range.missOfTurn(0, -range.pose().pitch());
            for (int i = 0; i < 4; i++) {
                quarterTurns.add(range.input("turn", Map.of("yaw", 90, "duration_ms", 300))
                        .get("elapsed_ms")
                        .asDouble());
            }
        }
    }

    private static JsonNode timeCalibration(WireClient agent, Results results) {
        long began = System.nanoTime();
        long job = agent.invoke("calibration", "run", Map.of(), 0).receipt().brokerInvocationId();
        Eventually.holds(
                "the full turn is closed",
                () -> agent.status(job, 100).receipt().update() instanceof Update.Progress progress
                        && progress.phase().equals("speeds"));
        results.circleSeconds.add((System.nanoTime() - began) / 1e9);
        Eventually.holds(
                "it has ended", () -> agent.status(job, 1000).receipt().update().isFinal());
        results.wholeSeconds.add((System.nanoTime() - began) / 1e9);
        return agent.run("calibration", "read", Map.of());
    }

    private void tryDoom(Path home, int level, int sensitivity, String setting, Results results) throws IOException {
        try (var doom = new DoomTrial(home, level, sensitivity, setting)) {
            long began = System.nanoTime();
            results.note(doom.calibrate(), DoomTrial.countsPerTurn(sensitivity), DoomTrial.FIELD_OF_VIEW);
            results.wholeSeconds.add((System.nanoTime() - began) / 1e9);
            var asked = new ArrayList<Double>();
            for (int i = 0; i < AIMS / 2; i++) {
                asked.add(random.nextDouble(-180, 180));
                doom.turn(asked.getLast());
                asked.add(doom.lookAt(random.nextDouble(0.02, 0.98)));
            }
            List<Double> made = doom.finish();
            for (int i = 0; i < asked.size(); i++) {
                (i % 2 == 0 ? results.turnDegrees : results.lookDegrees).add(Math.abs(made.get(i + 1) - asked.get(i)));
            }
        }
    }
}
