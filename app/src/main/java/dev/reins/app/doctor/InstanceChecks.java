package dev.reins.app.doctor;

import dev.reins.app.instance.Instance;
import dev.reins.app.store.config.Config;
import dev.reins.app.store.config.ProfileFolder;
import dev.reins.app.store.config.StoredProfile;
import dev.reins.app.wire.client.Unreachable;
import dev.reins.app.wire.client.WireClient;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/** The checks of one instance's files and engine. None changes the user's files. */
record InstanceChecks(Instance instance) {
    List<Check> all() {
        List<Check> checks = new ArrayList<>();
        checks.add(new Check("settings", this::settings, "Correct that file."));
        checks.add(new Check("profiles", this::profiles, ""));
        checks.add(new Check("data", () -> writable(instance.dataDirectory(), "XDG_DATA_HOME"), ""));
        checks.add(new Check("sockets", this::sockets, ""));
        checks.add(
                new Check("engine", this::engine, "If it is frozen, run reins panic, then end it and start it again."));
        return checks;
    }

    private Finding settings() {
        Config.readIfPresent(instance.configFile());
        return Finding.ok(instance.configFile()
                + (Files.exists(instance.configFile()) ? " is valid." : " does not exist, so the defaults hold."));
    }

    private Finding profiles() {
        List<StoredProfile> all = new ProfileFolder(instance.profilesDirectory()).all();
        String problems = all.stream()
                .map(StoredProfile::problem)
                .filter(Objects::nonNull)
                .collect(Collectors.joining(" "));
        return problems.isEmpty()
                ? Finding.ok(all.size() + " in " + instance.profilesDirectory())
                : Finding.problem(problems + " Correct or remove each.");
    }

    private Finding sockets() {
        instance.requireOwnRuntimeDirectory();
        return writable(instance.runtimeDirectory(), "XDG_RUNTIME_DIR");
    }

    private static Finding writable(Path folder, String variable) {
        Path existing = folder;
        while (!Files.exists(existing) && existing.getParent() != null) {
            existing = existing.getParent();
        }
        return Files.isDirectory(existing) && Files.isWritable(existing)
                ? Finding.ok(folder.toString())
                : Finding.problem(
                        "You cannot write in " + existing + ". Set " + variable + " to a folder of your own.");
    }

    private Finding engine() {
        WireClient engine;
        try {
            engine = WireClient.connect(instance.agentSocket());
        } catch (Unreachable _) {
            return Finding.note("None is running. Start one with: reins" + instance.option());
        }
        try (engine) {
            JsonNode state = engine.state();
            return state.path("guardian").hasNonNull("pid")
                    ? Finding.ok("Process " + state.path("pid") + " is "
                            + state.path("session").path("state").asString("") + ", and its guardian stands by.")
                    : Finding.problem("Process " + state.path("pid")
                            + " has no guardian, and so sends no input. Restart it, and read what it prints.");
        }
    }
}
