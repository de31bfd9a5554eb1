package dev.reins.app.bench;

import dev.reins.app.aim.Calibrated;
import dev.reins.app.aim.DoomPitch;
import dev.reins.app.aim.DoomTrial;
import dev.reins.app.aim.MinetestTrial;
import dev.reins.app.aim.PosedGame;
import dev.reins.app.aim.RangeTrial;
import dev.reins.app.sight.View;
import dev.reins.app.testing.RunningCore;
import dev.reins.engine.calibration.vision.Turn;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.random.RandomGenerator;

/** Calibration and aim against known answers: the range's report, Doom's source and recordings, and a Minetest mod. */
final class AimSection implements Section {
    private static final int RANGES = 4;
    private static final List<Integer> DOOM_SENSITIVITIES = List.of(2, 5, 9);
    private static final int DOOM_LEVELS = 3;
    private static final int AIMS = 3;

    /** Doom needs a third of a core. The others draw with all that there is, so they run alone. */
    private static final int DOOMS_AT_ONCE = 2;

    private enum Figure {
        COUNTS("error in counts per turn", "%"),
        VIEW("error in the field of view", "°"),
        CIRCLE("until the full turn is closed", "s"),
        WHOLE("the whole calibration", "s"),
        TURN("error of turn", "°"),
        LOOK("error of look_at", "°");

        final String words;
        final String unit;

        Figure(String words, String unit) {
            this.words = words;
            this.unit = unit;
        }
    }

    /** One kind of game's errors and times. */
    private static final class Results {
        private final Map<Figure, Samples> figures = new EnumMap<>(Figure.class);

        synchronized void add(Figure figure, double value) {
            figures.computeIfAbsent(figure, _ -> new Samples()).add(Math.abs(value));
        }

        void add(Calibrated found, double countsPerTurn, double fieldOfView) {
            add(Figure.COUNTS, (found.countsPerTurn() / countsPerTurn - 1) * 100);
            add(Figure.VIEW, found.fieldOfView() - fieldOfView);
            add(Figure.CIRCLE, found.circleSeconds());
            add(Figure.WHOLE, found.wholeSeconds());
        }

        synchronized void report(Report report, String game, double aimDegrees) {
            figures.forEach((figure, samples) -> report.row(game + ": " + figure.words, samples)
                    .unit(figure.unit)
                    .worstAtMost(
                            switch (figure) {
                                case COUNTS -> 0.2;
                                case VIEW -> 1;
                                case CIRCLE -> 15;
                                case WHOLE -> 30;
                                case TURN, LOOK -> aimDegrees;
                            }));
        }
    }

    private final AtomicInteger unfinished = new AtomicInteger();
    private final SplittableRandom seeds = new SplittableRandom(Long.getLong("seed", 1));

    @Override
    public String name() {
        return "aim";
    }

    @Override
    public void run(Report report, Path scratch) {
        var range = new Results();
        var quarterTurns = new Samples();
        for (int i = 0; i < RANGES; i++) {
            RandomGenerator random = seeds.split();
            play(() -> tryRange(Files.createTempDirectory(scratch, "r"), random, range, quarterTurns));
        }
        range.report(report, "Range", 0.5);
        report.row("Range: a measured turn of 90°, of which 300 ms is motion", quarterTurns);
        play(() -> tryTwentyTurns(report, Files.createTempDirectory(scratch, "t")));
        tryDooms(report, scratch);
        var minetest = new Results();
        play(() -> tryMinetest(Files.createTempDirectory(scratch, "m"), seeds.split(), minetest));
        minetest.report(report, "Minetest", 0.5);
        report.row("Games that could not be finished", Samples.of(unfinished.get()))
                .unit("games")
                .worstAtMost(0);
    }

    /** One game that fails, as when a busy machine halts its session, must not cost the others' figures. */
    private void play(Samples.Work game) {
        try {
            game.run();
        } catch (Exception | AssertionError failure) {
            unfinished.incrementAndGet();
            System.err.println("A game could not be finished: " + failure);
        }
    }

    private static void tryRange(Path home, RandomGenerator random, Results results, Samples quarterTurns) {
        double degreesPerCount = 0.08 * Math.pow(5, random.nextDouble(-1, 1));
        double fieldOfView = random.nextDouble(60, 115);
        String[] options = {
            "--seed", "" + random.nextInt(10_000), "--sensitivity", "" + degreesPerCount, "--fov", "" + fieldOfView
        };
        try (var range = new RangeTrial(home, RunningCore.TRUSTING, options)) {
            results.add(Calibrated.by(range.agent()), 360 / degreesPerCount, fieldOfView);
            tryAiming(range, random, fieldOfView, results);
            range.missOfTurn(0, -range.pose().pitch());
            for (int i = 0; i < 4; i++) {
                quarterTurns.add(range.input("turn", Map.of("yaw", 90, "duration_ms", 300))
                        .get("elapsed_ms")
                        .asDouble());
            }
        }
    }

    private static void tryTwentyTurns(Report report, Path home) {
        double degreesPerCount = 0.10296;
        try (var range = new RangeTrial(home, RunningCore.TRUSTING, "--sensitivity", "" + degreesPerCount)) {
            range.calibrate();
            double before = range.pose().yaw();
            for (int i = 0; i < 20; i++) {
                range.input("turn", Map.of("yaw", 360, "duration_ms", 600));
            }
            double miss = Math.abs(range.pose().yaw() - before - 7200) / degreesPerCount;
            report.row("Range: error of twenty turns of 360°, one after another", Samples.of(miss))
                    .unit("counts")
                    .worstAtMost(1);
        }
    }

    private static void tryMinetest(Path home, RandomGenerator random, Results results) throws IOException {
        double degreesPerCount = random.nextDouble(0.1, 0.3);
        try (var game = new MinetestTrial(home, 1, degreesPerCount)) {
            results.add(Calibrated.by(game.agent()), 360 / degreesPerCount, MinetestTrial.FIELD_OF_VIEW);
            tryAiming(game, random, MinetestTrial.FIELD_OF_VIEW, results);
        }
    }

    private static void tryAiming(PosedGame game, RandomGenerator random, double fieldOfView, Results results) {
        View view = View.of(game.agent());
        for (int i = 0; i < 2 * AIMS; i++) {
            double pitch = random.nextDouble(-20, 20) - game.pose().pitch();
            results.add(Figure.TURN, game.missOfTurn(random.nextDouble(-180, 180), pitch));
            int x = random.nextInt(view.width());
            int y = random.nextInt(view.height());
            Turn way = game.observeWayTo(x, y, fieldOfView);
            game.input("look_at", Map.of("x", x, "y", y));
            results.add(Figure.LOOK, game.missOf(way));
        }
    }

    private void tryDooms(Report report, Path scratch) {
        var plain = new Results();
        var accelerated = new Results();
        var pitching = new Results();
        List<Samples.Work> games = new ArrayList<>();
        for (int level = 1; level <= DOOM_LEVELS; level++) {
            for (int sensitivity : DOOM_SENSITIVITIES) {
                games.add(doom(scratch, level, sensitivity, "mouse_acceleration 1.0", plain));
            }
            // At other sensitivities slow motion is rounded, and so has no one true number of counts.
            games.add(doom(scratch, level, 5, "mouse_acceleration 2.0", accelerated));
        }
        RandomGenerator random = seeds.split();
        games.add(() -> tryPitch(Files.createTempDirectory(scratch, "p"), random, pitching));
        try (ExecutorService players = Executors.newFixedThreadPool(DOOMS_AT_ONCE)) {
            games.forEach(game -> players.execute(() -> play(game)));
        }
        plain.report(report, "Crispy Doom", 0.5);
        accelerated.report(report, "Crispy Doom, stock acceleration", 1);
        pitching.report(report, "Crispy Doom, up and down", 0.5);
    }

    private Samples.Work doom(Path scratch, int level, int sensitivity, String setting, Results results) {
        RandomGenerator random = seeds.split();
        return () -> {
            try (var doom = new DoomTrial(Files.createTempDirectory(scratch, "d"), level, sensitivity, setting)) {
                results.add(doom.calibrate(), DoomTrial.countsPerTurn(sensitivity), DoomTrial.FIELD_OF_VIEW);
                var asked = new ArrayList<Double>();
                for (int i = 0; i < AIMS; i++) {
                    asked.add(random.nextDouble(-180, 180));
                    doom.turn(asked.getLast());
                    asked.add(doom.lookAt(random.nextDouble(0.02, 0.98)));
                }
                List<Double> made = doom.finish();
                for (int i = 0; i < asked.size(); i++) {
                    results.add(i % 2 == 0 ? Figure.TURN : Figure.LOOK, made.get(i + 1) - asked.get(i));
                }
            }
        };
    }

    private static void tryPitch(Path home, RandomGenerator random, Results results) throws IOException {
        try (var doom = new DoomTrial(home, 1, 5, DoomPitch.SETTING)) {
            doom.calibrate();
            var pitch = new DoomPitch(doom.agent());
            for (int i = 0; i < 2 * AIMS; i++) {
                results.add(Figure.TURN, pitch.missOfTurnTo(random.nextDouble(-15, 15)));
                results.add(Figure.LOOK, pitch.missOfLookAt(random.nextInt(-100, 100)));
            }
        }
    }
}
