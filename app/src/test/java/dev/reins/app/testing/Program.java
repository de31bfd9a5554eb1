package dev.reins.app.testing;

import dev.reins.app.Main;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The command that starts Reins for a test. */
final class Program {
    static final List<String> JAVA = List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "--enable-native-access=ALL-UNNAMED",
            "-XX:+UseSerialGC",
            // Collecting a large young generation on a busy machine looks like a stall.
            "-Xmn16m",
            "-XX:ReservedCodeCacheSize=1g",
            "-XX:MetaspaceSize=128m",
            "-XX:TieredStopAtLevel=1",
            // No test times a first call.
            "-Dreins.rehearsals=1");

    private Program() {}

    /** The benchmark names the launcher, so that it measures the program as users run it. */
    static List<String> command(List<String> arguments) {
        String launcher = System.getProperty("reins.launcher");
        List<String> command = new ArrayList<>(launcher != null ? List.of(launcher) : JAVA);
        if (launcher == null) {
            command.addAll(ServeCache.options()
                    .filter(_ -> arguments.indexOf("serve") == 0)
                    .orElse(List.of("-cp", System.getProperty("java.class.path"))));
            command.add(Main.class.getName());
        }
        command.addAll(arguments);
        return command;
    }
}
