package dev.reins.platform.windows.api;

import com.sun.jna.Native;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Structures and errors. */
public final class Win32 {
    private static final int FORMAT_MESSAGE_IGNORE_INSERTS = 0x200;
    private static final int FORMAT_MESSAGE_FROM_SYSTEM = 0x1000;

    private Win32() {}

    /** Zeroed memory for a structure. */
    public static ByteBuffer struct(int bytes) {
        return ByteBuffer.allocateDirect(bytes).order(ByteOrder.nativeOrder());
    }

    /** The error of this thread's last call, which JNA keeps before the JVM can overwrite it. */
    public static int lastError() {
        return Native.getLastError();
    }

    /** A message for the call that has just failed, with a deed such as "open the pipe". */
    public static String cannot(String deed) {
        return "Cannot " + deed + ": " + describe(lastError()) + ".";
    }

    public static String describe(int error) {
        char[] text = new char[512];
        int length = Kernel32.formatMessageW(
                FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, 0, error, 0, text, text.length, 0);
        return (new String(text, 0, length).replaceFirst("[.\\s]+$", "") + " (Windows error " + error + ")").strip();
    }
}
