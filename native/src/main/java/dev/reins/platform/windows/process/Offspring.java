package dev.reins.platform.windows.process;

import dev.reins.platform.windows.api.Kernel32;
import dev.reins.platform.windows.api.Win32;
import java.io.IOException;
import java.util.Optional;

/** Knows what this process launches, through a job that its descendants inherit and cannot leave. */
public final class Offspring {
    private static long job;

    private Offspring() {}

    /** Lasts for the life of the process. Call it before launching anything. */
    public static synchronized void track() throws IOException {
        if (job == 0) {
            long made = Kernel32.createJobObjectW(0, 0);
            if (made == 0 || !Kernel32.assignProcessToJobObject(made, Kernel32.getCurrentProcess())) {
                throw new IOException("launched programs cannot be traced: " + Win32.describe(Win32.lastError()));
            }
            job = made;
        }
    }

    /** Empty if there is no telling. */
    static synchronized Optional<Boolean> includes(long process) {
        int[] member = new int[1];
        return job != 0 && Kernel32.isProcessInJob(process, job, member)
                ? Optional.of(member[0] != 0)
                : Optional.empty();
    }
}
