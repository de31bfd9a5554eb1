package dev.reins.platform.unix;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** The start of a process's line in {@code /proc}. */
record ProcessStatus(boolean isZombie, long parent, long session) {
    /** Empty for a process that is gone, or hidden from this user. */
    static Optional<ProcessStatus> of(long pid) {
        try {
            String line = Files.readString(Path.of("/proc/" + pid + "/stat"), StandardCharsets.ISO_8859_1);
            // A process chooses its own name, brackets and spaces too, so the fields start after the last bracket.
            String[] fields = line.substring(line.lastIndexOf(')') + 2).split(" ", 5);
            return Optional.of(
                    new ProcessStatus(fields[0].equals("Z"), Long.parseLong(fields[1]), Long.parseLong(fields[3])));
        } catch (IOException _) {
            return Optional.empty();
        }
    }
}
