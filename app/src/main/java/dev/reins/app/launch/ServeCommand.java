package dev.reins.app.launch;

import dev.reins.app.command.Failure;
import java.io.PrintWriter;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code reins serve}. */
@Command(name = "serve", description = "Run the engine with no window.")
public final class ServeCommand implements Callable<Integer> {
    @Mixin
    EngineOptions options = new EngineOptions();

    @Spec
    @Nullable
    CommandSpec spec;

    @Override
    public Integer call() throws InterruptedException {
        if (!options.namesGame() && !options.ownerSocket) {
            throw Failure.usage(
                    "With no game and no owner's socket, this engine could never be armed. Add -- COMMAND, --launch PROFILE or --owner-socket.");
        }
        PrintWriter err = Objects.requireNonNull(spec).commandLine().getErr();
        Setup setup = options.setup(false);
        try (Host host = Host.start(setup)) {
            ActivityLog.follow(host.engine().journal(), err);
            options.launchGame(host);
            err.println("reins: serving agents at " + setup.instance().agentSocket());
            host.awaitClosed();
        }
        return 0;
    }
}
