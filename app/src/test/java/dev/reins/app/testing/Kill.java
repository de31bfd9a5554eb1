package dev.reins.app.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.platform.jna.Libraries;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A signal for a process that the test started. */
public enum Kill {
    SIGKILL(9),
    SIGTERM(15),
    SIGCONT(18),
    SIGSTOP(19);

    static {
        Libraries.bind(Kill.class, "libc.so.6", "");
    }

    private final int number;

    Kill(int number) {
        this.number = number;
    }

    public void send(long pid) {
        send(pid, number);
    }

    private static void send(long pid, int number) {
        assertThat(pid).as("one process's id").isGreaterThan(1);
        assertThat(kill((int) pid, number))
                .as("sending signal " + number + " to " + pid)
                .isZero();
    }

    /** False for a zombie too, which a container's first process may never collect. */
    public static boolean isRunning(long pid) {
        return !statusOf(pid).contains("State:\tZ");
    }

    public static boolean isStopped(long pid) {
        return statusOf(pid).contains("State:\tT");
    }

    private static String statusOf(long pid) {
        try {
            return Files.readString(Path.of("/proc/" + pid + "/status"));
        } catch (IOException _) {
            return "State:\tZ";
        }
    }

    private static native int kill(int pid, int signal);
}
