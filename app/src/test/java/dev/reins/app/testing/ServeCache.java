package dev.reins.app.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.Main;
import dev.reins.engine.testing.Eventually;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** AOT caches for the engines and guardians that a whole run of the tests starts, which lower the cost of each start. */
public final class ServeCache {
    private static final String FOLDER = "reins.serveCache";
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private ServeCache() {}

    /** Java's options for using them, with the class path, if Maven has made them. */
    static Optional<List<String>> options() {
        return Optional.ofNullable(System.getProperty(FOLDER))
                .map(Path::of)
                .map(folder -> List.of(
                        "-XX:AOTCache=" + folder.resolve("engine.aot"),
                        "-Dreins.guardian.cache=" + folder.resolve("guardian.aot"),
                        "@" + folder.resolve("class-path")));
    }

    /** The options with which another process of the tests finds them too. */
    public static List<String> handedOn() {
        return Stream.ofNullable(System.getProperty(FOLDER))
                .map(folder -> "-D" + FOLDER + "=" + folder)
                .toList();
    }

    /** Makes them in the folder named, from this process's class path. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path folder = Files.createDirectories(Path.of(arguments[0]));
        List<String> jars = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            jars.add(Files.isDirectory(Path.of(entry)) ? pack(entry, folder.resolve(jars.size() + ".jar")) : entry);
        }
        Files.writeString(folder.resolve("class-path"), "-cp '%s'".formatted(String.join(File.pathSeparator, jars)));
        train(folder);
    }

    /** A cache takes classes from jars alone. */
    private static String pack(String classes, Path jar) {
        int status = ToolProvider.findFirst("jar")
                .orElseThrow()
                .run(System.out, System.err, "-c0f", jar.toString(), "-C", classes, ".");
        assertThat(status).isZero();
        return jar.toString();
    }

    private static void train(Path folder) throws IOException, InterruptedException {
        Path home = Files.createTempDirectory("reins");
        ProcessBuilder serve = recording(folder, "engine", Main.class.getName(), "serve", "--owner-socket");
        serve.environment().remove("DISPLAY");
        List.of("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR")
                .forEach(name -> serve.environment().put(name, home.toString()));
        Process engine = serve.start();
        try {
            Eventually.passesWithin(
                    PATIENCE,
                    () -> assertThat(folder.resolve("engine.log")).content().contains("serving agents"));
            // A second guardian, since the engine gives its own no options. It ends with its input.
            Process guardian = recording(
                            folder,
                            "guardian",
                            "dev.reins.guardian.Main",
                            home.resolve("reins").toString(),
                            Long.toString(engine.pid()),
                            "Pause")
                    .redirectInput(ProcessBuilder.Redirect.DISCARD.file())
                    .start();
            assertThat(guardian.waitFor(PATIENCE)).isTrue();
            engine.destroy();
            assertThat(engine.waitFor(PATIENCE)).isTrue();
        } finally {
            engine.destroyForcibly();
            Folders.delete(home);
        }
    }

    /** A Java that writes the named cache as it exits. */
    private static ProcessBuilder recording(Path folder, String name, String... program) {
        List<String> command = new ArrayList<>(Program.JAVA);
        command.addAll(List.of(
                "-XX:AOTCacheOutput=" + folder.resolve(name + ".aot"),
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:-AOTAdapterCaching",
                "-XX:-AOTRecordTraining",
                "@" + folder.resolve("class-path")));
        command.addAll(List.of(program));
        return new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve(name + ".log").toFile());
    }
}
