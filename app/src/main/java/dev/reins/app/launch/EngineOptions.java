package dev.reins.app.launch;

import dev.reins.app.command.Failure;
import dev.reins.app.instance.InstanceOption;
import dev.reins.engine.seat.DisplayAddress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options that {@code serve} and {@code console} share. */
final class EngineOptions {
    @Mixin
    InstanceOption instance = new InstanceOption();

    @Option(names = "--config", paramLabel = "FILE", description = "The settings, in place of config.toml.")
    @Nullable
    Path config;

    @Option(
            names = "--display",
            paramLabel = "DISPLAY",
            description = "The supervisor's display, in place of the current one.")
    @Nullable
    String display;

    @Option(names = "--dry-run", description = "Check and show all input, and send none.")
    boolean dryRun;

    @Option(
            names = "--owner-socket",
            description =
                    "Also serve the owner's socket. Any program of yours, an agent with a shell included, can use it to arm, resume and approve.")
    boolean ownerSocket;

    @Option(
            names = "--launch",
            paramLabel = "PROFILE",
            description = "Start this profile's game and arm it. On Linux it gets a private seat.")
    @Nullable
    String profile;

    @Parameters(
            paramLabel = "COMMAND",
            description = "After --, a game to start and arm. On Linux it gets a private seat.")
    List<String> command = new ArrayList<>();

    Setup setup(boolean hasConsole) {
        if (profile != null && !command.isEmpty()) {
            throw Failure.usage("Give --launch or a command after --, not both.");
        }
        return new Setup(
                instance.instance(),
                config,
                display == null ? null : DisplayAddress.named(display),
                dryRun,
                ownerSocket,
                hasConsole);
    }

    boolean namesGame() {
        return profile != null || !command.isEmpty();
    }

    /** For a game that is named. */
    String gameName() {
        return profile != null ? profile : command.getFirst();
    }

    /** Starts and arms the game, if one was named. */
    void launchGame(Host host) {
        if (profile != null) {
            host.launch(profile);
        } else if (!command.isEmpty()) {
            host.launch(command);
        }
    }
}
