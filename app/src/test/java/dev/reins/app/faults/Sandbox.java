package dev.reins.app.faults;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Namespaces of the run's own. Its disk is a tmpfs, its signals and display numbers reach no other program, and the
 * kernel ends whatever it leaves, frozen or not.
 */
final class Sandbox {
    private static final List<String> UNSHARE =
            List.of("unshare", "--map-root-user", "--mount", "--net", "--pid", "--kill-child", "--mount-proc");
    static final String DISK = "reins-data";
    private static final String HOME = "reins.sandbox";
    /** The shell stays, as the first process, to collect orphans. */
    private static final String MOUNT_AND_RUN = """
            set -e
            mkdir -p -m 1777 /tmp/.X11-unix
            mount -t tmpfs displays /tmp/.X11-unix
            mount -t tmpfs home "$0"
            mkdir "$0/dat"
            mount -t tmpfs -o "size=$1" %s "$0/dat"
            shift
            "$@" || exit
            """.formatted(DISK);

    private Sandbox() {}

    static boolean isPossible() throws IOException, InterruptedException {
        return new ProcessBuilder(Stream.concat(UNSHARE.stream(), Stream.of("true"))
                                .toList())
                        .start()
                        .waitFor()
                == 0;
    }

    /** The run's folder, if this process is inside. It then ends with the one outside, which holds its input open. */
    static Optional<Path> home() {
        Optional<Path> home = Optional.ofNullable(System.getProperty(HOME)).map(Path::of);
        home.ifPresent(_ -> Thread.ofPlatform().daemon().start(() -> {
            try {
                System.in.transferTo(OutputStream.nullOutputStream());
            } catch (IOException _) {
                // As good as closed.
            }
            Runtime.getRuntime().halt(1);
        }));
        return home;
    }

    /** Runs the class inside, with a disk of that size, and returns its exit status. */
    static int run(Class<?> main, String[] arguments, String diskSize) throws IOException, InterruptedException {
        Path home = Files.createTempDirectory("reins-faults");
        home.toFile().deleteOnExit();
        List<String> command = new ArrayList<>(UNSHARE);
        command.addAll(List.of("sh", "-c", MOUNT_AND_RUN, home.toString(), diskSize));
        command.addAll(Java.command(main, System.getProperty("java.class.path"), options(home)));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command)
                .inheritIO()
                .redirectInput(ProcessBuilder.Redirect.PIPE)
                .start()
                .waitFor();
    }

    private static List<String> options(Path home) {
        List<String> options =
                new ArrayList<>(ManagementFactory.getRuntimeMXBean().getInputArguments());
        options.addAll(List.of("-D" + HOME + "=" + home, "-Djava.io.tmpdir=" + home));
        return options;
    }
}
