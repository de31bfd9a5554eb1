package dev.reins.app.faults;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Commands for the run's own programs, which should leave the processor to Reins. */
final class Java {
    private Java() {}

    static List<String> command(Class<?> main, String classPath, List<String> options) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData"));
        command.addAll(options);
        command.addAll(List.of("-cp", classPath, main.getName()));
        return command;
    }
}
