package dev.reins.platform.windows.api;

import com.sun.jna.Pointer;
import com.sun.jna.WString;
import dev.reins.platform.jna.Libraries;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Handles, waiting, processes and pipes. */
public final class Kernel32 {
    public static final long INVALID_HANDLE_VALUE = -1;
    public static final int INFINITE = -1;
    public static final int SYNCHRONIZE = 0x00100000;
    public static final int WAIT_OBJECT_0 = 0;
    public static final int WAIT_TIMEOUT = 258;

    static {
        Libraries.bindCamelCase(Kernel32.class, "kernel32", "");
    }

    private Kernel32() {}

    public static native boolean closeHandle(long handle);

    public static native long localFree(long memory);

    public static native long getModuleHandleW(long name);

    public static native int formatMessageW(
            int flags, long source, int code, int language, char[] text, int room, long arguments);

    public static native boolean freeConsole();

    public static native int waitForSingleObject(long handle, int millis);

    public static native int waitForMultipleObjects(int count, long[] handles, boolean all, int millis);

    public static native long createEventW(long security, boolean manualReset, boolean set, @Nullable WString name);

    public static native long openEventW(int access, boolean inherit, WString name);

    public static native boolean setEvent(long event);

    public static native long createMutexW(long security, boolean owned, WString name);

    public static native long openMutexW(int access, boolean inherit, WString name);

    public static native long createWaitableTimerExW(long security, long name, int flags, int access);

    public static native boolean setWaitableTimer(
            long timer, long[] due, int period, long routine, long argument, boolean resume);

    public static native long getCurrentProcess();

    public static native long openProcess(int access, boolean inherit, int process);

    public static native boolean queryFullProcessImageNameW(long process, int flags, char[] path, int[] length);

    public static native long createJobObjectW(long security, long name);

    public static native boolean assignProcessToJobObject(long job, long process);

    public static native boolean isProcessInJob(long process, long job, int[] result);

    public static native long createNamedPipeW(
            WString name,
            int openMode,
            int pipeMode,
            int instances,
            int outBytes,
            int inBytes,
            int millis,
            ByteBuffer security);

    public static native boolean connectNamedPipe(long pipe, Pointer overlapped);

    public static native boolean waitNamedPipeW(WString name, int millis);

    public static native long createFileW(
            WString name, int access, int sharing, long security, int disposition, int flags, long template);

    public static native boolean getNamedPipeClientProcessId(long pipe, int[] process);

    public static native boolean getNamedPipeServerProcessId(long pipe, int[] process);

    public static native boolean peekNamedPipe(long pipe, long buffer, int room, long read, int[] available, long left);

    public static native boolean readFile(long file, Pointer buffer, int bytes, long read, Pointer overlapped);

    public static native boolean writeFile(long file, Pointer buffer, int bytes, long written, Pointer overlapped);

    public static native boolean cancelIoEx(long file, Pointer overlapped);

    public static native boolean getOverlappedResult(long file, Pointer overlapped, int[] bytes, boolean wait);
}
