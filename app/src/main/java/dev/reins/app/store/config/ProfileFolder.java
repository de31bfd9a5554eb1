package dev.reins.app.store.config;

import dev.reins.app.store.UserFiles;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Excerpt;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.settings.Profile;
import dev.reins.engine.settings.Profiles;
import dev.reins.engine.time.Signal;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The profiles, one {@code NAME.toml} each. They are read afresh for every question, so an edit needs no restart. */
public final class ProfileFolder implements Profiles {
    static final String EXTENSION = ".toml";
    private static final Pattern NEW_NAME = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N} ._-]{0,63}(?<![ .])");

    private final Path folder;
    private final Signal changes = new Signal();

    public ProfileFolder(Path folder) {
        this.folder = folder;
    }

    /** Every file by name, the broken ones too. */
    public List<StoredProfile> all() {
        return files().stream()
                .map(file -> StoredProfile.read(nameOf(file), file))
                .toList();
    }

    /** Raised when a profile has been saved or deleted through this folder. */
    public Signal changes() {
        return changes;
    }

    /** Differs once a file has come, gone or been written. It reads none of them. */
    public List<String> stamp() {
        return files().stream()
                .map(file -> file + " " + file.toFile().lastModified() + " "
                        + file.toFile().length())
                .toList();
    }

    public Optional<StoredProfile> stored(String name) {
        return fileOf(name).map(file -> StoredProfile.read(nameOf(file), file));
    }

    @Override
    public Optional<Profile> named(String name) {
        return stored(name).map(StoredProfile::require);
    }

    /** Refuses rather than guesses, since arming with the wrong profile, or none, would drop a game's gates. */
    @Override
    public Optional<Profile> recognising(String windowTitle) {
        List<Profile> matching = new ArrayList<>();
        for (StoredProfile stored : all()) {
            if (stored.mayRecognise(windowTitle)) {
                try {
                    matching.add(stored.require());
                } catch (Refusal broken) {
                    throw broken.and("That profile may be this window's. Correct it, or arm with another one by name.");
                }
            }
        }
        List<Profile> closest = matching.stream()
                .filter(one ->
                        matching.stream().allMatch(other -> StoredProfile.contains(titleOf(one), titleOf(other))))
                .toList();
        if (!matching.isEmpty() && closest.size() != 1) {
            throw new Refusal(
                    Code.ACTION_UNAVAILABLE,
                    "Several profiles recognise this window: "
                            + matching.stream().map(Profile::name).collect(Collectors.joining(", "))
                            + ". Arm with one of them by name.");
        }
        return closest.stream().findFirst();
    }

    /** Checks the text, then stores it as it is, comments and all, in one step. */
    public StoredProfile save(String name, String text) {
        Path file = fileOf(name).orElseGet(() -> folder.resolve(requireFit(name) + EXTENSION));
        ProfileReader.read(name, new Source(file.toString(), text));
        try {
            UserFiles.replace(file, text);
        } catch (IOException failure) {
            throw UserFiles.cannot("write", file, failure);
        }
        changes.raise();
        return StoredProfile.read(nameOf(file), file);
    }

    void delete(StoredProfile profile) {
        Path file = Path.of(profile.file());
        try {
            Files.deleteIfExists(file);
        } catch (IOException failure) {
            throw UserFiles.cannot("delete", file, failure);
        }
        changes.raise();
    }

    static String requireFit(String name) {
        if (!NEW_NAME.matcher(name).matches()) {
            throw new Refusal(
                    Code.INVALID_ARGUMENTS,
                    "A profile's name is up to 64 letters, digits, spaces, dots, dashes and underscores, not "
                            + Excerpt.of(name) + ".");
        }
        if (UserFiles.namesADevice(name)) {
            throw new Refusal(
                    Code.INVALID_ARGUMENTS,
                    "Windows keeps the name " + Excerpt.of(name) + " for a device. Choose another.");
        }
        return name;
    }

    /** A name is looked for among the files and never made into a path, so none leads out of the folder. */
    private Optional<Path> fileOf(String name) {
        List<Path> files = files();
        return Stream.concat(
                        files.stream().filter(file -> nameOf(file).equals(name)),
                        files.stream().filter(file -> nameOf(file).equalsIgnoreCase(name)))
                .findFirst();
    }

    private List<Path> files() {
        if (Files.notExists(folder, LinkOption.NOFOLLOW_LINKS)) {
            return List.of();
        }
        // Editors and archivers leave hidden files beside the real ones.
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, "[!.]*.[tT][oO][mM][lL]")) {
            List<Path> files = new ArrayList<>();
            entries.forEach(files::add);
            files.sort(Comparator.comparing(ProfileFolder::nameOf));
            return files;
        } catch (IOException failure) {
            throw UserFiles.cannot("list", folder, failure);
        }
    }

    static String nameOf(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
    }

    private static String titleOf(Profile profile) {
        return Objects.requireNonNull(profile.windowTitle());
    }
}
