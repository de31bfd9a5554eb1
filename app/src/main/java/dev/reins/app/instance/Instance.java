package dev.reins.app.instance;

import dev.reins.app.command.Failure;
import dev.reins.app.store.UserFiles;
import dev.reins.engine.refusal.Excerpt;
import dev.reins.platform.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One engine's name and folders. Named instances share the user's settings and profiles, so that a name drops no gate,
 * and have data and sockets of their own.
 *
 * @param name null for the default instance
 */
public record Instance(@Nullable String name, Path configDirectory, Path dataDirectory, Path runtimeDirectory) {
    private static final String FOLDER = "reins";
    private static final String NAMED_PREFIX = FOLDER + "-";
    private static final String NAME = "[A-Za-z0-9_][A-Za-z0-9._-]{0,39}";

    public static Instance of(@Nullable String name) {
        return of(name, System.getenv());
    }

    public static Instance of(@Nullable String name, Map<String, String> environment) {
        if (name != null && !name.matches(NAME)) {
            throw Failure.usage("An instance's name is up to 40 letters, digits, dots, dashes and underscores, not "
                    + Excerpt.of(name) + ".");
        }
        if (name != null && !suitsThisSystem(name)) {
            throw Failure.usage("Windows cannot give a folder the name " + Excerpt.of(name) + ". Choose another.");
        }
        UserFolders folders = new UserFolders(environment);
        Path data = folders.data().resolve(FOLDER);
        return new Instance(
                name,
                folders.config().resolve(FOLDER),
                name == null ? data : data.resolve("instances").resolve(name),
                folders.runtime().resolve(name == null ? FOLDER : NAMED_PREFIX + name));
    }

    /** Every instance that has a runtime directory: those that run, and those that ran since the user logged in. */
    public static List<Instance> all(Map<String, String> environment) {
        Path root = new UserFolders(environment).runtime();
        if (!Files.isDirectory(root)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(root)) {
            return entries.filter(Files::isDirectory)
                    .map(entry -> entry.getFileName().toString())
                    .filter(folder -> folder.matches(FOLDER + "(-" + NAME + ")?"))
                    .filter(folder -> suitsThisSystem(folder.substring(folder.indexOf('-') + 1)))
                    .sorted()
                    .map(folder ->
                            of(folder.equals(FOLDER) ? null : folder.substring(NAMED_PREFIX.length()), environment))
                    .toList();
        } catch (IOException failure) {
            throw Failure.refused("Cannot list " + root + ": " + failure.getMessage(), failure);
        }
    }

    /** Windows drops a last dot, which would give two instances one folder. */
    private static boolean suitsThisSystem(String name) {
        return !UserFiles.namesADevice(name) && !(Platform.isWindows() && name.endsWith("."));
    }

    /** The same sockets, so that a panic still finds it, with settings and data of its own in this folder. */
    public Instance withFilesIn(Path folder) {
        return new Instance(name, folder.resolve("config"), folder.resolve("data"), runtimeDirectory);
    }

    public Path configFile() {
        return configDirectory.resolve("config.toml");
    }

    public Path profilesDirectory() {
        return configDirectory.resolve("profiles");
    }

    public Path agentSocket() {
        return runtimeDirectory.resolve("agent.sock");
    }

    public Path ownerSocket() {
        return runtimeDirectory.resolve("owner.sock");
    }

    /** Claims the instance for this process's engine, and makes its runtime directory, private to the user. */
    public InstanceLock lock() {
        return InstanceLock.take(this);
    }

    /** Refuses a runtime directory that someone else made, since its sockets would be theirs. */
    public void requireOwnRuntimeDirectory() {
        PrivateFolder.requireOwn(runtimeDirectory);
    }

    /** For messages: "the default instance", or "instance NAME". */
    public String label() {
        return name == null ? "the default instance" : "instance " + name;
    }

    /** What a command line needs to mean this instance, with a space before it; nothing for the default one. */
    public String option() {
        return name == null ? "" : " --instance " + name;
    }
}
