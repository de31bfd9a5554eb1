package dev.reins.app.guard;

import dev.reins.engine.input.ChordName;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongSupplier;

/** One guardian, as a child process on the core's own Java and class path. */
final class GuardianProcess {
    private static final String MAIN_CLASS = "dev.reins.guardian.Main";
    private static final String JNA_FOLDER = "jna.boot.library.path";
    private static final String CACHE = "reins.guardian.cache";
    private static final List<String> SMALL_JVM = List.of(
            "-Xms4m",
            "-Xmx16m",
            "-Xss256k",
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            "-XX:-UsePerfData",
            "--enable-native-access=ALL-UNNAMED");
    private static final Duration PULSE_CHECK = Duration.ofMillis(250);
    private static final int CHECKS_UNTIL_FROZEN = 8;
    private static final Duration TIME_TO_LEAVE = Duration.ofSeconds(2);

    private final Process process;

    private GuardianProcess(Process process) {
        this.process = process;
    }

    static GuardianProcess start(Path directory, List<ChordName> panicKeys) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(SMALL_JVM);
        Optional.ofNullable(System.getProperty(JNA_FOLDER))
                .ifPresent(folder -> command.add("-D" + JNA_FOLDER + "=" + folder));
        Optional.ofNullable(System.getProperty(CACHE)).ifPresent(file -> command.add("-XX:AOTCache=" + file));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), MAIN_CLASS));
        command.addAll(List.of(
                directory.toString(), Long.toString(ProcessHandle.current().pid())));
        panicKeys.forEach(chord -> command.add(chord.text()));
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        // Options meant for the core, such as another collector, could keep this JVM from starting.
        builder.environment().keySet().removeAll(Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        return new GuardianProcess(builder.start());
    }

    long pid() {
        return process.pid();
    }

    boolean isAlive() {
        return process.isAlive();
    }

    /** Returns when it has died, or its pulse has stood still. Counting checks, not time, overlooks a machine's sleep. */
    void awaitLoss(LongSupplier pulse) {
        long last = pulse.getAsLong();
        for (int still = 0; still < CHECKS_UNTIL_FROZEN && !endsWithin(PULSE_CHECK); ) {
            long now = pulse.getAsLong();
            still = now == last ? still + 1 : 0;
            last = now;
        }
    }

    /** Closing its standard input is the signal, the same one that the core's death gives. */
    void dismiss() {
        try {
            process.getOutputStream().close();
            endsWithin(TIME_TO_LEAVE);
        } catch (IOException _) {
            // It has gone already.
        }
        kill();
    }

    void kill() {
        process.destroyForcibly();
        endsWithin(TIME_TO_LEAVE);
    }

    private boolean endsWithin(Duration time) {
        try {
            return process.waitFor(time);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            return true;
        }
    }
}
