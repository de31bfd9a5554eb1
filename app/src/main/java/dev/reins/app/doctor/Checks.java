package dev.reins.app.doctor;

import dev.reins.app.command.Version;
import dev.reins.app.instance.Instance;
import dev.reins.app.seat.PrivateSeat;
import dev.reins.app.store.config.Config;
import dev.reins.app.store.config.ProfileFolder;
import dev.reins.app.store.config.StoredProfile;
import dev.reins.app.wire.client.Unreachable;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.seat.DisplayAddress;
import dev.reins.engine.seat.Seat;
import dev.reins.platform.Platform;
import dev.reins.platform.unix.SystemPackages;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/** The checks. None sends input, and none changes the user's files. */
record Checks(Instance instance) {
    /** {@code fix} follows the message of whatever the check throws. */
    record Check(String name, Supplier<Finding> attempt, String fix) {
        Finding run() {
            try {
                return attempt.get();
            } catch (RuntimeException failure) {
                return Finding.problem((failure.getMessage() + " " + fix).strip());
            }
        }
    }

    List<Check> all() {
        List<Check> checks = new ArrayList<>();
        checks.add(new Check("system", Checks::system, ""));
        if (System.getProperty("os.name").equals("Linux")) {
            checks.add(new Check("packages", Checks::packages, ""));
            checks.add(new Check(
                    "private seat", Checks::privateSeat, "Install the package xvfb, and make /tmp writable."));
        }
        checks.add(new Check(
                "desktop",
                Checks::desktop,
                "Correct DISPLAY and XAUTHORITY, or unset DISPLAY to use private seats alone."));
        checks.add(new Check("settings", this::settings, "Correct that file."));
        checks.add(new Check("profiles", this::profiles, ""));
        checks.add(new Check("data", () -> writable(instance.dataDirectory(), "XDG_DATA_HOME"), ""));
        checks.add(new Check("sockets", this::sockets, ""));
        checks.add(
                new Check("engine", this::engine, "If it is frozen, run reins panic, then end it and start it again."));
        return checks;
    }

    private static Finding system() {
        Platform.current();
        return Finding.ok("Reins " + Version.number() + " on " + System.getProperty("os.name") + ", Java "
                + Runtime.version().feature());
    }

    private static Finding packages() {
        List<SystemPackages.Need> missing =
                SystemPackages.ALL.stream().filter(need -> !need.isMet()).toList();
        if (missing.isEmpty()) {
            return Finding.ok("Every library and program that Reins uses is there.");
        }
        return Finding.problem("Missing: "
                + missing.stream().map(SystemPackages.Need::name).collect(Collectors.joining(", "))
                + ". On Debian or Ubuntu: sudo apt install "
                + missing.stream().map(SystemPackages.Need::debianPackage).collect(Collectors.joining(" ")));
    }

    private static Finding privateSeat() {
        try {
            Path scratch = Files.createTempDirectory("reins-doctor");
            scratch.toFile().deleteOnExit();
            try (PrivateSeat display = PrivateSeat.start(scratch);
                    Seat _ = Platform.current().openSeat(display.address())) {
                return Finding.ok("A game can have a display of its own.");
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static Finding desktop() {
        Optional<DisplayAddress> address = Platform.current().currentDisplay();
        if (address.isEmpty()) {
            return Finding.note("There is no display, and so no console. Use: reins serve -- COMMAND");
        }
        try (Seat seat = Platform.current().openSeat(address.get())) {
            List<Optional<String>> obstacles = seat.desktop().windows().stream()
                    .map(window -> seat.desktop().whyNotArm(window.window()))
                    .toList();
            return !obstacles.isEmpty() && obstacles.stream().allMatch(Optional::isPresent)
                    ? Finding.note(obstacles.getFirst().orElseThrow())
                    : Finding.ok(
                            Platform.isWindows()
                                    ? "Input can be sent to it."
                                    : "Display " + address.get().name() + " has the extensions that input needs.");
        }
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
