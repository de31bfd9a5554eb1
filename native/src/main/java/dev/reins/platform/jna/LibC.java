package dev.reins.platform.jna;

import java.nio.ByteBuffer;

/** The few POSIX calls that Java has no word for. */
public final class LibC {
    static {
        Libraries.bind(LibC.class, "libc.so.6", "");
    }

    private LibC() {}

    public static native long memcpy(ByteBuffer directDestination, long source, long bytes);

    public static native void free(long pointer);

    public static native int mallopt(int parameter, int value);

    public static native int shutdown(int socket, int how);

    public static native int setsid();

    public static native int setenv(String name, String value, boolean overwrite);
}
