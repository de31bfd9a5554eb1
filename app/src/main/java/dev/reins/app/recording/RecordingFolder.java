package dev.reins.app.recording;

import dev.reins.app.store.UserFiles;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One recording's files. Its pin, age and whether it is being written are beside the database, so that they can be
 * known, and it can be deleted, even if that is damaged or the disk is full.
 */
record RecordingFolder(Path path) {
    /** A process loses its lock on a file when it closes any channel to it, so it must not probe its own. */
    private static final Set<Path> LOCKED_HERE = new HashSet<>();

    String id() {
        return String.valueOf(path.getFileName());
    }

    Path database() {
        return path.resolve("recording.db");
    }

    boolean isPinned() {
        return Files.exists(pin());
    }

    void setPinned(boolean pinned) {
        try {
            if (pinned) {
                UserFiles.touch(pin());
            } else {
                Files.deleteIfExists(pin());
            }
        } catch (IOException failure) {
            throw UserFiles.cannot("change", pin(), failure);
        }
    }

    /** Marks it as being written, until the result is closed or the process dies. */
    Closeable lock() throws IOException {
        synchronized (LOCKED_HERE) {
            UserFiles.touch(stamp());
            UserFiles.touch(lockFile());
            FileChannel channel = FileChannel.open(lockFile(), StandardOpenOption.WRITE);
            channel.lock();
            Path key = path.toRealPath();
            LOCKED_HERE.add(key);
            return () -> {
                synchronized (LOCKED_HERE) {
                    LOCKED_HERE.remove(key);
                    channel.close();
                }
            };
        }
    }

    boolean isBeingWritten() {
        synchronized (LOCKED_HERE) {
            try {
                if (LOCKED_HERE.contains(path.toRealPath())) {
                    return true;
                }
                try (FileChannel channel = FileChannel.open(lockFile())) {
                    return channel.tryLock(0, Long.MAX_VALUE, true) == null;
                }
            } catch (NoSuchFileException _) {
                return false;
            } catch (IOException failure) {
                throw UserFiles.cannot("read", lockFile(), failure);
            }
        }
    }

    /** Not the database's own time, which reading after a crash moves. */
    Instant lastWritten() {
        return Instant.ofEpochMilli(
                (Files.exists(stamp()) ? stamp() : path).toFile().lastModified());
    }

    /** Setting a file's time opens it, which would drop the lock if this were the lock's file. */
    void noteWritten(Instant now) throws IOException {
        Files.setLastModifiedTime(stamp(), FileTime.from(now));
    }

    long bytes() {
        return files().stream().mapToLong(file -> file.toFile().length()).sum();
    }

    void delete() {
        try {
            for (Path file : files()) {
                deleteUnlessFilled(file);
            }
            deleteUnlessFilled(path);
        } catch (IOException failure) {
            throw UserFiles.cannot("delete", path, failure);
        }
    }

    private static void deleteUnlessFilled(Path entry) throws IOException {
        try {
            Files.deleteIfExists(entry);
        } catch (DirectoryNotEmptyException _) {
            // A recording has no folders, so this holds someone's own files. Failing would stop all later recording.
        }
    }

    private List<Path> files() {
        return entriesOf(path);
    }

    static List<Path> entriesOf(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.toList();
        } catch (NoSuchFileException _) {
            return List.of();
        } catch (IOException failure) {
            throw UserFiles.cannot("list", folder, failure);
        }
    }

    private Path pin() {
        return path.resolve("pinned");
    }

    private Path stamp() {
        return path.resolve("written");
    }

    private Path lockFile() {
        return path.resolve("lock");
    }
}
