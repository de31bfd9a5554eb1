package dev.reins.app.store;

import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.platform.Platform;
import dev.reins.platform.windows.process.OwnerOnly;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;

/** Files that only this user can read, and that a crash leaves either as they were or complete. */
public final class UserFiles {
    private static final int MOVE_TRIES = 200;
    private static final long MOVE_RETRY_NANOS = 5_000_000;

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
            moveOver(draft, target);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Renames in one step. Windows refuses while the target is open, as it briefly is to a reader or a virus scanner. */
    public static void moveOver(Path draft, Path target) throws IOException {
        for (int triesLeft = Platform.isWindows() ? MOVE_TRIES : 1; ; ) {
            try {
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
                return;
            } catch (FileSystemException refused) {
                if (--triesLeft == 0) {
                    throw refused;
                }
                LockSupport.parkNanos(MOVE_RETRY_NANOS);
            }
        }
    }

    /** Whether Windows takes a file of this name, with any extension, for a device. */
    public static boolean namesADevice(String name) {
        return Platform.isWindows() && name.matches("(?i)(con|prn|aux|nul|(com|lpt)[0-9]) *(\\..*)?");
    }

    /** The refusal for a failed deed, such as "read", with the cause in words. */
    public static Refusal cannot(String deed, Path file, Exception failure) {
        if (failure.getCause() instanceof IOException deeper) {
            return cannot(deed, file, deeper);
        }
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
