package dev.reins.app.instance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.reins.app.command.Failure;
import dev.reins.platform.shared.EngineLockFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Held by the one engine of an instance. The system drops it when that process ends, however it ends. */
public final class InstanceLock implements AutoCloseable {
    /** Closing any channel to a file drops this process's lock on it, so a second taker here must never open one. */
    private static final Set<Path> HELD_HERE = ConcurrentHashMap.newKeySet();

    private final Path file;
    private final FileChannel channel;

    private InstanceLock(Path file, FileChannel channel) {
        this.file = file;
        this.channel = channel;
    }

    static InstanceLock take(Instance instance) {
        Path file = EngineLockFile.in(instance.runtimeDirectory());
        long pid = ProcessHandle.current().pid();
        try {
            PrivateFolder.create(instance.runtimeDirectory());
            if (!HELD_HERE.add(file)) {
                throw taken(instance, String.valueOf(pid));
            }
            InstanceLock lock = new InstanceLock(file, FileChannel.open(file, CREATE, WRITE));
            if (lock.channel.tryLock(EngineLockFile.RUNNING_BYTE, 1, false) == null) {
                lock.close();
                throw taken(instance, Files.readString(file).strip());
            }
            try (FileLock _ = lock.channel.lock(EngineLockFile.ID_BYTE, 1, false)) {
                lock.channel.truncate(0).write(UTF_8.encode(pid + "\n"));
            }
            return lock;
        } catch (IOException failure) {
            HELD_HERE.remove(file);
            throw Failure.refused(
                    "Cannot use " + instance.runtimeDirectory() + " (" + failure
                            + "). Set XDG_RUNTIME_DIR to a folder that you can write to.",
                    failure);
        }
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } finally {
            HELD_HERE.remove(file);
        }
    }

    private static Failure taken(Instance instance, String pid) {
        return Failure.refused("Reins is already running as " + instance.label() + " (process " + pid
                + "). Use that one, or start another with --instance NAME.");
    }
}
