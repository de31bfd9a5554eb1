package dev.reins.platform.windows.pipe;

import com.sun.jna.Memory;
import com.sun.jna.WString;
import dev.reins.platform.windows.api.Kernel32;
import dev.reins.platform.windows.api.Win32;
import dev.reins.platform.windows.process.Token;
import dev.reins.platform.windows.process.WindowsProcess;
import java.io.Closeable;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.concurrent.TimeUnit;

/** One end of a connection. One thread may write while another reads, and any thread may stop or close it. */
public final class Pipe implements Closeable {
    static final int FILE_FLAG_OVERLAPPED = 0x40000000;
    private static final int GENERIC_READ = 0x80000000;
    private static final int GENERIC_WRITE = 0x40000000;
    private static final int OPEN_EXISTING = 3;
    private static final int SECURITY_SQOS_PRESENT = 0x100000;
    private static final int SECURITY_IDENTIFICATION = 0x10000;
    private static final int ERROR_FILE_NOT_FOUND = 2;
    private static final int ERROR_PIPE_BUSY = 231;
    private static final int BUSY_WAIT_MILLIS = 100;

    private final long handle;
    private final WindowsProcess peer;
    private final Transfer reads = new Transfer();
    private final Transfer writes = new Transfer();
    private final Memory incoming = new Memory(Transfer.BUFFER_BYTES);
    private final Memory outgoing = new Memory(Transfer.BUFFER_BYTES);
    private volatile boolean writable = true;
    private boolean closed;

    Pipe(long handle, int peerProcess) {
        this.handle = handle;
        peer = new WindowsProcess(Integer.toUnsignedLong(peerProcess));
    }

    /** Refuses a pipe that another user serves: once an engine has ended, anyone can take its name. */
    public static Pipe connect(String name, long patienceMillis) throws IOException {
        long handle = open(new WString(name), System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(patienceMillis));
        int[] server = new int[1];
        Kernel32.getNamedPipeServerProcessId(handle, server);
        Pipe pipe = new Pipe(handle, server[0]);
        if (pipe.peer.token().filter(Token::isThisUser).isEmpty()) {
            pipe.close();
            throw new IOException("its pipe belongs to another user");
        }
        return pipe;
    }

    public WindowsProcess peer() {
        return peer;
    }

    /** Returns -1 at the end. A patience of 0 is for ever. */
    public int read(byte[] into, int offset, int length, long patienceMillis) throws IOException {
        int wanted = Math.min(length, Transfer.BUFFER_BYTES);
        int count;
        do {
            count = reads.run(
                    handle, patienceMillis, overlapped -> Kernel32.readFile(handle, incoming, wanted, 0, overlapped));
        } while (count == 0 && wanted > 0);
        if (count > 0) {
            incoming.read(0, into, offset, count);
        }
        return count;
    }

    public void write(byte[] bytes, long patienceMillis) throws IOException {
        for (int sent = 0; sent < bytes.length; ) {
            int length = Math.min(bytes.length - sent, Transfer.BUFFER_BYTES);
            outgoing.write(0, bytes, sent, length);
            int count = writable
                    ? writes.run(
                            handle,
                            patienceMillis,
                            overlapped -> Kernel32.writeFile(handle, outgoing, length, 0, overlapped))
                    : -1;
            if (count < 0) {
                throw new IOException("the connection was closed");
            }
            sent += count;
        }
    }

    /** Whether a read would return at once, with bytes or with the end. */
    public synchronized boolean isReadable() {
        int[] available = new int[1];
        return closed || !Kernel32.peekNamedPipe(handle, 0, 0, 0, available, 0) || available[0] > 0;
    }

    /** Reads give what has already arrived, and then the end. */
    public void stopReading() {
        reads.stop();
    }

    public void stopWriting() {
        writable = false;
        writes.stop();
    }

    /** The other end can still read all that was written, which disconnecting the pipe would throw away. */
    @Override
    public synchronized void close() {
        if (!closed) {
            closed = true;
            reads.close();
            writes.close();
            Kernel32.closeHandle(handle);
        }
    }

    private static long open(WString name, long deadlineNanos) throws IOException {
        while (true) {
            // The server may learn who calls, but not act as them.
            long handle = Kernel32.createFileW(
                    name,
                    GENERIC_READ | GENERIC_WRITE,
                    0,
                    0,
                    OPEN_EXISTING,
                    FILE_FLAG_OVERLAPPED | SECURITY_SQOS_PRESENT | SECURITY_IDENTIFICATION,
                    0);
            if (handle != Kernel32.INVALID_HANDLE_VALUE) {
                return handle;
            }
            int error = Win32.lastError();
            if (error == ERROR_FILE_NOT_FOUND) {
                throw new FileNotFoundException("nothing listens there");
            }
            if (error != ERROR_PIPE_BUSY || System.nanoTime() - deadlineNanos > 0) {
                throw new IOException(Win32.describe(error));
            }
            Kernel32.waitNamedPipeW(name, BUSY_WAIT_MILLIS);
        }
    }
}
