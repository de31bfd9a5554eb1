package dev.reins.app.store;

import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.platform.Platform;
import dev.reins.platform.windows.process.OwnerOnly;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Objects;

/** Files that only this user can read, and that a crash leaves either as they were or complete. */
public final class UserFiles {
    /** Writes the whole of a file that already exists and is empty. */
    @FunctionalInterface
    public interface Filler {
        void fill(Path draft) throws IOException;
    }

    private UserFiles() {}

    public static void createFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder, permissions(folder, "rwx------"));
            if (Platform.isWindows()) {
                OwnerOnly.restrict(folder);
            }
        }
    }

    /** Creates the file and its folders, unless it exists. */
    public static void touch(Path file) throws IOException {
        createFolder(folderOf(file));
        try {
            Files.createFile(file, permissions(file, "rw-------"));
        } catch (FileAlreadyExistsException _) {
            // As wanted.
        }
    }

    public static void replace(Path file, String text) throws IOException {
        createFolder(folderOf(file));
        replace(file, draft -> Files.writeString(draft, text));
    }

    /** Replaces the file in one step. A link stays a link, as people keep their settings in a repository. */
    public static void replace(Path file, Filler filler) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new IOException("it is not an ordinary file");
        }
        Path target = Files.exists(file) ? file.toRealPath() : file;
        Path draft = Files.createTempFile(folderOf(target), ".reins-", ".part");
        draft.toFile().deleteOnExit();
        try {
            filler.fill(draft);
            try (FileChannel written = FileChannel.open(draft, StandardOpenOption.WRITE)) {
                written.force(true);
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** The refusal for a failed deed, such as "read", with the cause in words. */
    public static Refusal cannot(String deed, Path file, Exception failure) {
        String cause = switch (failure) {
            case NoSuchFileException _ -> "there is no such file or folder";
            case AccessDeniedException _ -> "permission is denied";
            case FileAlreadyExistsException other -> other.getFile() + " is in the way";
            default -> String.valueOf(failure.getMessage());
        };
        return new Refusal(Code.ACTION_UNAVAILABLE, "Cannot " + deed + " " + file + ": " + cause + ".");
    }

    private static Path folderOf(Path file) {
        return Objects.requireNonNull(file.toAbsolutePath().getParent());
    }

    private static FileAttribute<?>[] permissions(Path path, String mode) {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix")
                ? new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(mode))}
                : new FileAttribute<?>[0];
    }
}
