package dev.reins.app.launch;

import dev.reins.app.command.Failure;
import dev.reins.app.instance.Instance;
import dev.reins.app.store.config.Config;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.seat.DisplayAddress;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What an engine is started with.
 *
 * @param display the supervisor's; null for the current one, if any
 * @param hasConsole whether a person can answer prompts in a window
 */
public record Setup(
        Instance instance,
        @Nullable Path configFile,
        @Nullable DisplayAddress display,
        boolean dryRun,
        boolean ownerSocket,
        boolean hasConsole) {
    Path configInUse() {
        return configFile == null ? instance.configFile() : configFile.toAbsolutePath();
    }

    Config readConfig() {
        try {
            return configFile == null ? Config.readIfPresent(instance.configFile()) : Config.read(configFile);
        } catch (Refusal wrong) {
            throw Failure.usage(wrong.getMessage());
        }
    }
}
