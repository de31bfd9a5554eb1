package dev.reins.platform.unix;

import dev.reins.platform.jna.Libraries;

/** The C library's side of this package. */
final class UnixCalls {
    static {
        Libraries.bind(UnixCalls.class, "libc.so.6", "");
    }

    private UnixCalls() {}

    static native int geteuid();

    static native int dup(int descriptor);

    static native int close(int descriptor);

    static native long send(int socket, byte[] bytes, long count, int flags);

    static native int poll(int[] descriptors, long count, int timeoutMillis);

    static native int prctl(int option, long first, long second, long third, long fourth);

    static native long syscall(long number, long thread, long[] attributes, long third, long fourth);

    static native int waitpid(int pid, long statusPointer, int options);
}
