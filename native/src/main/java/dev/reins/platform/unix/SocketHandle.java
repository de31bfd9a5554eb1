package dev.reins.platform.unix;

import com.sun.jna.Native;
import dev.reins.platform.jna.LibC;
import java.io.IOException;
import java.util.Arrays;

/** A descriptor of one's own for a connected socket. It stays valid whatever happens to the one that it copies. */
public final class SocketHandle implements AutoCloseable {
    private static final int SHUT_READ = 0;
    private static final int SHUT_BOTH = 2;
    private static final int NO_SIGNAL = 0x4000;
    private static final int INTERRUPTED = 4;

    private final int descriptor;
    private boolean closed;

    public SocketHandle(int original) throws IOException {
        descriptor = UnixCalls.dup(original);
        if (descriptor < 0) {
            throw new IOException("too many open files");
        }
    }

    public void send(byte[] bytes) throws IOException {
        byte[] rest = bytes;
        while (rest.length > 0) {
            int sent = (int) UnixCalls.send(descriptor, rest, rest.length, NO_SIGNAL);
            if (sent < 0 && Native.getLastError() != INTERRUPTED) {
                throw new IOException("the other end has gone");
            }
            rest = Arrays.copyOfRange(rest, Math.max(sent, 0), rest.length);
        }
    }

    /** Blocks until both directions are shut. A read cannot tell that from a peer that has only finished sending. */
    public void awaitHangUp() {
        // A struct pollfd that asks for no events: POLLHUP and the errors are reported regardless.
        int[] watched = {descriptor, 0};
        int ready;
        do {
            ready = UnixCalls.poll(watched, 1, -1);
        } while (ready < 0 && Native.getLastError() == INTERRUPTED);
    }

    public void shutReading() {
        shut(SHUT_READ);
    }

    public void shutBoth() {
        shut(SHUT_BOTH);
    }

    /** No thread may be sending or waiting. */
    @Override
    public synchronized void close() {
        if (!closed) {
            closed = true;
            UnixCalls.close(descriptor);
        }
    }

    /** Once closed, the number may be another connection's. */
    private synchronized void shut(int how) {
        if (!closed) {
            LibC.shutdown(descriptor, how);
        }
    }
}
