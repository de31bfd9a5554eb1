package dev.reins.platform.shared;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** The file that names an instance's engine by its process id. The engine and its guardian lock bytes past that. */
public final class EngineLockFile {
    /** Held by the engine for as long as it runs. */
    public static final long RUNNING_BYTE = 64;

    /** Held for a moment by whoever changes the id, or acts on it. */
    public static final long ID_BYTE = 65;

    private EngineLockFile() {}

    public static Path in(Path runtimeDirectory) {
        return runtimeDirectory.resolve("engine.lock");
    }

    /** Removes the sockets of an engine that has ended, unless another has taken its place. Not for the engine to call. */
    public static void removeSocketsOf(long pid, Path runtimeDirectory) throws IOException {
        try (FileChannel channel =
                        FileChannel.open(in(runtimeDirectory), StandardOpenOption.READ, StandardOpenOption.WRITE);
                FileLock _ = channel.lock(ID_BYTE, 1, false);
                DirectoryStream<Path> sockets = Files.newDirectoryStream(runtimeDirectory, "*.sock")) {
            // Through this channel, since closing another to the same file would drop the lock.
            ByteBuffer id = ByteBuffer.allocate((int) RUNNING_BYTE);
            channel.read(id);
            if (StandardCharsets.UTF_8.decode(id.flip()).toString().strip().equals(Long.toString(pid))) {
                for (Path socket : sockets) {
                    Files.deleteIfExists(socket);
                }
            }
        } catch (NoSuchFileException _) {
            // The whole folder has gone.
        }
    }
}
