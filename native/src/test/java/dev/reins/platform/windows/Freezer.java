package dev.reins.platform.windows;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.platform.Platform;
import dev.reins.platform.jna.Libraries;
import dev.reins.platform.windows.api.Kernel32;

/** Stops every thread of a process, as a debugger does. */
public final class Freezer {
    private static final int PROCESS_SUSPEND_RESUME = 0x800;

    static {
        Libraries.bindCamelCase(Freezer.class, "ntdll", "Nt");
    }

    private Freezer() {}

    /** Closing the result lets it go on. */
    public static Platform.Running freeze(long pid) {
        long process = Kernel32.openProcess(PROCESS_SUSPEND_RESUME, false, (int) pid);
        assertThat(suspendProcess(process)).isZero();
        return () -> {
            resumeProcess(process);
            Kernel32.closeHandle(process);
        };
    }

    private static native int suspendProcess(long process);

    private static native int resumeProcess(long process);
}
