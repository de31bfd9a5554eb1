package dev.reins.app.cli;

import dev.reins.app.command.Failure;
import dev.reins.app.command.Harmless;
import dev.reins.app.guard.Panic;
import dev.reins.app.instance.Instance;
import dev.reins.app.instance.InstanceOption;
import java.io.PrintWriter;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(description = "Release everything and halt every instance, or the named one, even if it is frozen.")
public final class PanicCommand implements Callable<Integer> {
    @Mixin
    private InstanceOption instance;

    @Spec
    private CommandSpec spec;

    private enum Result {
        STOPPED,
        ABSENT,
        FAILED
    }

    @Override
    public Integer call() throws InterruptedException {
        List<Instance> instances = instance.isGiven() ? List.of(instance.instance()) : Instance.all(System.getenv());
        Set<Result> results = ConcurrentHashMap.newKeySet();
        // Together, so that one instance with a stuck display keeps no other going.
        List<Thread> halts = instances.stream()
                .map(each -> Thread.ofPlatform().start(() -> results.add(halt(each))))
                .toList();
        for (Thread halt : halts) {
            halt.join();
        }
        if (results.contains(Result.FAILED)) {
            return Failure.REFUSED;
        }
        if (!results.contains(Result.STOPPED)) {
            throw Failure.usage("No engine is running"
                    + (instance.isGiven() ? " as " + instance.instance().label() : "")
                    + ", and nothing was left held.");
        }
        return 0;
    }

    private Result halt(Instance each) {
        PrintWriter out = spec.commandLine().getOut();
        try {
            Panic.Outcome outcome = Panic.halt(each.runtimeDirectory());
            switch (outcome) {
                case HALTED -> out.println("Stopped " + each.label() + ". Nothing is held.");
                case RELEASED_LEFTOVERS ->
                    out.println("Released what " + each.label() + " had left held when it died.");
                case NOT_RUNNING -> {}
            }
            return outcome == Panic.Outcome.NOT_RUNNING ? Result.ABSENT : Result.STOPPED;
        } catch (RuntimeException failure) {
            spec.commandLine()
                    .getErr()
                    .println(Harmless.line("reins: could not stop " + each.label() + ": " + failure.getMessage()));
            return Result.FAILED;
        }
    }
}
