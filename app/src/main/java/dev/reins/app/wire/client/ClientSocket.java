package dev.reins.app.wire.client;

import dev.reins.app.wire.BulkInput;
import dev.reins.platform.Platform;
import java.io.IOException;
import java.nio.file.Path;

/** A client's end of a connection, with time-outs. One thread may write while another reads. */
abstract class ClientSocket extends BulkInput {
    private volatile long patienceMillis;

    static ClientSocket connect(Path path, long patienceMillis) throws IOException {
        ClientSocket socket =
                Platform.isWindows() ? new PipeClientSocket(path, patienceMillis) : new UnixClientSocket(path);
        socket.setPatience(patienceMillis);
        return socket;
    }

    static void prepare() {
        if (!Platform.isWindows()) {
            UnixClientSocket.openOneUnused();
        }
    }

    /** How long a read or a write may make no progress; 0 is for ever. */
    final void setPatience(long millis) {
        patienceMillis = millis;
    }

    final long patienceMillis() {
        return patienceMillis;
    }

    abstract void write(byte[] bytes) throws IOException;

    abstract boolean isReadable() throws IOException;

    abstract void finishWriting() throws IOException;
}
