package dev.reins.app.faults;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ./reins faults}. */
@Command(
        name = "reins faults",
        description = "Break Reins while agents play, and judge what is left. It exits with 1 if any check fails.")
public final class Faults implements Callable<Integer> {
    @Option(names = "--count", paramLabel = "N", description = "How many faults. By default, ${DEFAULT-VALUE}.")
    int count = 100;

    @Option(names = "--seed", paramLabel = "S", description = "Repeats an earlier run's faults, in their order.")
    long seed = new SplittableRandom().nextInt(1_000_000);

    @Option(names = "--only", paramLabel = "FAULT", split = ",", description = "Of ${COMPLETION-CANDIDATES}.")
    List<Fault> only = List.of(Fault.values());

    @Option(
            names = "--soak",
            paramLabel = "MINUTES",
            description = "In place of faults, play Doom and watch for leaks.")
    int soakMinutes;

    @Option(names = "--help", usageHelp = true, description = "Show this.")
    boolean help;

    private final String[] arguments;

    private Faults(String[] arguments) {
        this.arguments = arguments.clone();
    }

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Faults(arguments))
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(arguments));
    }

    @Override
    public Integer call() throws Exception {
        Optional<Path> home = Sandbox.home();
        if (home.isEmpty() && !Sandbox.isPossible()) {
            System.err.println("This needs user namespaces, and unshare cannot make one here.");
            return 2;
        }
        if (home.isEmpty()) {
            return Sandbox.run(Faults.class, arguments, soakMinutes > 0 ? "3g" : "64m");
        }
        System.out.printf("Seed %d, %d cores.%n", seed, Runtime.getRuntime().availableProcessors());
        boolean passed = soakMinutes > 0
                ? new Soak(home.get(), seed).run(Duration.ofMinutes(soakMinutes))
                : new FaultRun(home.get(), seed).run(Step.plan(seed, count, only));
        return passed ? 0 : 1;
    }
}
