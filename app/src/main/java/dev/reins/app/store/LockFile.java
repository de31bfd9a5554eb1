package dev.reins.app.store;

import dev.reins.engine.lock.LockStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalInt;

/** The console is locked for as long as this file exists, whatever is in it. It holds the count of failed attempts. */
public final class LockFile implements LockStore {
    private final Path file;

    public LockFile(Path dataDirectory) {
        file = dataDirectory.resolve("locked");
    }

    @Override
    public OptionalInt load() {
        if (Files.notExists(file)) {
            return OptionalInt.empty();
        }
        try {
            return OptionalInt.of(
                    Integer.parseUnsignedInt(Files.readString(file).strip()));
        } catch (IOException | NumberFormatException _) {
            return OptionalInt.of(1);
        }
    }

    @Override
    public void saveLocked(int failures) {
        try {
            // An empty file locks too, and a full disk has room for one.
            UserFiles.touch(file);
            UserFiles.replace(file, failures + "\n");
        } catch (IOException failure) {
            throw UserFiles.cannot("write", file, failure);
        }
    }

    @Override
    public void saveUnlocked() {
        try {
            Files.deleteIfExists(file);
        } catch (IOException failure) {
            throw UserFiles.cannot("delete", file, failure);
        }
    }
}
