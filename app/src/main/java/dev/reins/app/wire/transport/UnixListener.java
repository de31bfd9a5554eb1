package dev.reins.app.wire.transport;

import dev.reins.platform.unix.Orphans;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.newsclub.net.unix.AFUNIXServerSocket;
import org.newsclub.net.unix.AFUNIXSocket;
import org.newsclub.net.unix.AFUNIXSocketAddress;

final class UnixListener implements Listener {
    /** What fits in a sockaddr_un, for the JDK's clients too. */
    private static final int MAX_PATH_BYTES = 106;

    private static final int BACKLOG = 4096;

    private final AFUNIXServerSocket socket;

    UnixListener(Path path) throws IOException {
        if (path.toString().getBytes(StandardCharsets.UTF_8).length > MAX_PATH_BYTES) {
            throw new IOException("a socket's path can be " + MAX_PATH_BYTES
                    + " bytes at most; use a shorter XDG_RUNTIME_DIR or instance name");
        }
        Files.deleteIfExists(path);
        socket = AFUNIXServerSocket.newInstance();
        socket.bind(AFUNIXSocketAddress.of(path), BACKLOG);
        Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rw-------"));
    }

    @Override
    public void watchLaunchedProcesses() throws IOException {
        Orphans.adopt();
    }

    @Override
    public Link accept() throws IOException {
        AFUNIXSocket accepted = socket.accept();
        try {
            return new UnixLink(accepted);
        } catch (IOException failure) {
            accepted.close();
            throw failure;
        }
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
