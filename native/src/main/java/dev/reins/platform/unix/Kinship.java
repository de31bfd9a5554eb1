package dev.reins.platform.unix;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** What {@code /proc} shows of where a process came from, even when its parent has ended. */
public final class Kinship {
    private Kinship() {}

    /** Java takes a process that has ended, and that nobody has collected, for alive. */
    public static boolean isZombie(long pid) {
        return ProcessStatus.of(pid).filter(ProcessStatus::isZombie).isPresent();
    }

    public static boolean isInSession(long pid, long leader) {
        return ProcessStatus.of(pid)
                .filter(status -> status.session() == leader)
                .isPresent();
    }

    /** Whether it was started with this {@code NAME=value} in its environment. */
    public static boolean inherited(long pid, String variable) {
        try {
            byte[] environment = Files.readAllBytes(Path.of("/proc/" + pid + "/environ"));
            return ('\0' + new String(environment, StandardCharsets.UTF_8)).contains('\0' + variable + '\0');
        } catch (IOException _) {
            return false;
        }
    }
}
