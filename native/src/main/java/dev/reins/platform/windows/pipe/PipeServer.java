package dev.reins.platform.windows.pipe;

import com.sun.jna.WString;
import dev.reins.platform.windows.api.Kernel32;
import dev.reins.platform.windows.api.Win32;
import dev.reins.platform.windows.process.OwnerOnly;
import java.io.Closeable;
import java.io.IOException;

/** A pipe's name, held from start to close by an instance that waits for the next client. One thread accepts. */
public final class PipeServer implements Closeable {
    private static final int PIPE_ACCESS_DUPLEX = 3;
    private static final int FILE_FLAG_FIRST_PIPE_INSTANCE = 0x80000;
    private static final int PIPE_REJECT_REMOTE_CLIENTS = 8;
    private static final int PIPE_UNLIMITED_INSTANCES = 255;

    private final WString name;
    private final Transfer arrivals = new Transfer();
    private long waiting;

    /** Fails if the name is taken. */
    public PipeServer(String name) throws IOException {
        this.name = new WString(name);
        waiting = newInstance(FILE_FLAG_FIRST_PIPE_INSTANCE);
    }

    public Pipe accept() throws IOException {
        long instance = waitingInstance();
        // This fails for a client that has written and left already, whose request, perhaps a panic, can still be read.
        arrivals.run(instance, 0, overlapped -> Kernel32.connectNamedPipe(instance, overlapped));
        return handOver();
    }

    @Override
    public void close() {
        long last;
        synchronized (this) {
            last = waiting;
            waiting = 0;
        }
        arrivals.close();
        if (last != 0) {
            Kernel32.closeHandle(last);
        }
    }

    private synchronized long waitingInstance() throws IOException {
        if (waiting == 0) {
            throw new IOException("the pipe was closed");
        }
        return waiting;
    }

    private synchronized Pipe handOver() throws IOException {
        long connected = waitingInstance();
        waiting = newInstance(0);
        int[] client = new int[1];
        Kernel32.getNamedPipeClientProcessId(connected, client);
        return new Pipe(connected, client[0]);
    }

    private long newInstance(int flags) throws IOException {
        try (OwnerOnly access = OwnerOnly.forPipe()) {
            long instance = Kernel32.createNamedPipeW(
                    name,
                    PIPE_ACCESS_DUPLEX | Pipe.FILE_FLAG_OVERLAPPED | flags,
                    PIPE_REJECT_REMOTE_CLIENTS,
                    PIPE_UNLIMITED_INSTANCES,
                    Transfer.BUFFER_BYTES,
                    Transfer.BUFFER_BYTES,
                    0,
                    access.attributes());
            if (instance == Kernel32.INVALID_HANDLE_VALUE) {
                throw new IOException(Win32.describe(Win32.lastError()));
            }
            return instance;
        }
    }
}
