package dev.reins.app.instance;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --instance} option, for a command to take as a mixin. */
public final class InstanceOption {
    @Option(names = "--instance", paramLabel = "NAME", description = "A named instance, in place of the default one.")
    private @Nullable String name;

    public Instance instance() {
        return Instance.of(name);
    }

    public boolean isGiven() {
        return name != null;
    }
}
