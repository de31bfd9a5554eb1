package dev.reins.app.faults;

import dev.reins.platform.unix.Kinship;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The processes that cores in this home are, or have started. Each inherits its runtime folder, even as an orphan. */
record Processes(Path home) {
    List<ProcessHandle> all() {
        String mark = "XDG_RUNTIME_DIR=" + home.resolve("run");
        return ProcessHandle.allProcesses()
                .filter(process -> Kinship.inherited(process.pid(), mark))
                .toList();
    }

    List<String> names() {
        return all().stream().map(Processes::nameOf).toList();
    }

    long named(String name) {
        return all().stream()
                .filter(process -> nameOf(process).equals(name))
                .findFirst()
                .orElseThrow()
                .pid();
    }

    private static String nameOf(ProcessHandle process) {
        try {
            return Files.readString(Path.of("/proc/" + process.pid() + "/comm")).strip();
        } catch (IOException _) {
            return "one that is ending";
        }
    }
}
