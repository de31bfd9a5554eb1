package dev.reins.app.faults;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.SplittableRandom;

/** Deals each step's fault and judges what is left. After a failure it goes on, with everything started afresh. */
final class FaultRun {
    /** A frozen guardian takes 2 s to find, and a private seat's game has 3 s to end. */
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    private static final int LOG_LINES = 40;

    private final Path home;
    private final long seed;
    private final Tally tally = new Tally();

    FaultRun(Path home, long seed) {
        this.home = home;
        this.seed = seed;
    }

    /** Returns whether every step passed. */
    boolean run(List<Step> steps) throws IOException {
        long startNanos = System.nanoTime();
        Iterator<Step> left = steps.iterator();
        while (left.hasNext()) {
            try (Stage stage = new Stage(home, seed, Stage.LIGHT_GAME, tally)) {
                boolean passed = true;
                while (passed && left.hasNext()) {
                    Step step = left.next();
                    passed = passes(step, stage);
                    tally.count(step, passed);
                    if (step.number() % 100 == 0 || !left.hasNext()) {
                        report(step.number(), startNanos);
                    }
                }
            }
            // What a failed step left must not fail the next.
            new Processes(home).all().forEach(ProcessHandle::destroyForcibly);
        }
        tally.print();
        return tally.failures() == 0;
    }

    private boolean passes(Step step, Stage stage) throws IOException {
        Judge judge = new Judge(stage, PATIENCE);
        try {
            stage.play(step.seat());
            judge.storedData().deleteOldRecordings();
            judge.note(step.toString());
            judge.noPressWentAstray();
            new Blow(stage, judge, new SplittableRandom(step.seed())).deal(step.fault());
            judge.all();
            return true;
        } catch (Exception | AssertionError failure) {
            System.out.printf("%nFAILED with seed %d at %s:%n", seed, step);
            failure.printStackTrace(System.out);
            List<String> log = Files.readAllLines(home.resolve("core.log")).stream()
                    .filter(line -> !line.startsWith("reins: agent-") || line.contains("internal_error"))
                    .toList();
            System.out.println("The end of the core's log, less the agents' refusals:");
            log.stream().skip(Math.max(0, log.size() - LOG_LINES)).forEach(System.out::println);
            return false;
        }
    }

    private void report(int dealt, long startNanos) {
        System.out.printf(
                "%d faults in %d s, %d failed; load %.1f%n",
                dealt,
                Duration.ofNanos(System.nanoTime() - startNanos).toSeconds(),
                tally.failures(),
                ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage());
    }
}
