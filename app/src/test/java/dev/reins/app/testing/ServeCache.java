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
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** An AOT cache for the engines that a whole run of the tests starts. It about halves what each start costs. */
public final class ServeCache {
    private static final String FOLDER = "reins.serveCache";
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private ServeCache() {}

    /** Java's options for using it, with the class path, if Maven has made it. */
    static Optional<List<String>> options() {
        return Optional.ofNullable(System.getProperty(FOLDER))
                .map(Path::of)
                .map(folder -> List.of("-XX:AOTCache=" + folder.resolve("aot"), "@" + folder.resolve("class-path")));
    }

    /** The options with which another process of the tests finds it too. */
    public static List<String> handedOn() {
        return Stream.ofNullable(System.getProperty(FOLDER))
                .map(folder -> "-D" + FOLDER + "=" + folder)
                .toList();
    }

    /** Makes it in the folder named, from this process's class path. */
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
        Path log = folder.resolve("log");
        ProcessBuilder serve = new ProcessBuilder(new ArrayList<>(Program.JAVA));
        serve.command()
                .addAll(List.of(
                        "-XX:AOTCacheOutput=" + folder.resolve("aot"),
                        "-XX:+UnlockDiagnosticVMOptions",
                        "-XX:-AOTAdapterCaching",
                        "-XX:-AOTRecordTraining",
                        "@" + folder.resolve("class-path"),
                        Main.class.getName(),
                        "serve",
                        "--owner-socket"));
        serve.environment().remove("DISPLAY");
        List.of("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR")
                .forEach(name -> serve.environment().put(name, home.toString()));
        Process engine =
                serve.redirectErrorStream(true).redirectOutput(log.toFile()).start();
        try {
            Eventually.passesWithin(PATIENCE, () -> assertThat(log).content().contains("serving agents"));
            engine.destroy();
            assertThat(engine.waitFor(PATIENCE)).isTrue();
        } finally {
            engine.destroyForcibly();
            try (Stream<Path> tree = Files.walk(home)) {
                tree.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
            }
        }
    }
}
