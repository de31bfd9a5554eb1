package dev.reins.platform.windows.pipe;

import com.sun.jna.Memory;
import com.sun.jna.Pointer;
import dev.reins.platform.windows.api.Kernel32;
import dev.reins.platform.windows.api.Win32;
import java.io.EOFException;
import java.io.IOException;
import java.net.SocketTimeoutException;

/** One direction of a pipe: overlapped calls, one at a time, that another thread can stop. */
final class Transfer {
    static final int BUFFER_BYTES = 64 << 10;
    private static final int OVERLAPPED_BYTES = 32;
    private static final int ERROR_PIPE_CONNECTED = 535;
    private static final int ERROR_IO_PENDING = 997;
    /** Windows cannot wait for a Java interrupt, so a wait looks for one this often. */
    private static final int SLICE_MILLIS = 200;

    interface Call {
        boolean start(Pointer overlapped);
    }

    private final Memory overlapped = new Memory(OVERLAPPED_BYTES);
    private final long[] doneOrStopped = {
        Kernel32.createEventW(0, true, false, null), Kernel32.createEventW(0, true, false, null)
    };
    private final Object stopping = new Object();
    private boolean closed;

    /**
     * Returns how many bytes went, or -1 if the pipe broke or the call was stopped. One that can finish at once does so
     * even after a stop. A patience of 0 is for ever.
     */
    synchronized int run(long pipe, long patienceMillis, Call call) throws IOException {
        if (closed) {
            throw new EOFException("the connection was closed");
        }
        overlapped.clear();
        overlapped.setLong(24, doneOrStopped[0]);
        int outcome = Kernel32.WAIT_OBJECT_0;
        if (!call.start(overlapped)) {
            int error = Win32.lastError();
            if (error != ERROR_IO_PENDING) {
                return error == ERROR_PIPE_CONNECTED ? 0 : -1;
            }
            outcome = await(patienceMillis);
        }
        if (outcome != Kernel32.WAIT_OBJECT_0) {
            Kernel32.cancelIoEx(pipe, overlapped);
        }
        // Even a cancelled call must end before its memory is used again, and it may have succeeded first.
        int[] bytes = new int[1];
        if (Kernel32.getOverlappedResult(pipe, overlapped, bytes, true)) {
            return bytes[0];
        }
        if (outcome == Kernel32.WAIT_TIMEOUT) {
            throw new SocketTimeoutException(Thread.currentThread().isInterrupted() ? "interrupted" : "timed out");
        }
        return -1;
    }

    /** Ends the wait that is under way, and every later one. */
    void stop() {
        synchronized (stopping) {
            if (doneOrStopped[1] != 0) {
                Kernel32.setEvent(doneOrStopped[1]);
            }
        }
    }

    /** Returns once no call is under way, and none can start. */
    void close() {
        stop();
        synchronized (this) {
            synchronized (stopping) {
                if (!closed) {
                    closed = true;
                    Kernel32.closeHandle(doneOrStopped[0]);
                    Kernel32.closeHandle(doneOrStopped[1]);
                    doneOrStopped[1] = 0;
                }
            }
        }
    }

    private int await(long patienceMillis) {
        long left = patienceMillis == 0 ? Long.MAX_VALUE : patienceMillis;
        int outcome = Kernel32.WAIT_TIMEOUT;
        for (;
                outcome == Kernel32.WAIT_TIMEOUT
                        && left > 0
                        && !Thread.currentThread().isInterrupted();
                left -= SLICE_MILLIS) {
            outcome = Kernel32.waitForMultipleObjects(2, doneOrStopped, false, (int) Math.min(left, SLICE_MILLIS));
        }
        return outcome;
    }
}
