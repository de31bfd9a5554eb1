package dev.reins.app.seat;

import dev.reins.engine.time.Futures;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** A shell, in a session of its own, that clears a private seat away when its pipe from the core closes, for any reason. */
final class Sweeper {
    /** The variable by which it finds a seat's processes, even those that have left their parent and group. */
    private static final String MARK = "REINS_SEAT";

    private final Path directory;
    private final Process shell;
    private final Writer pipe;
    private final Set<Long> groups = new LinkedHashSet<>();

    Sweeper(Path directory) throws IOException {
        this.directory = directory;
        ProcessBuilder builder = new ProcessBuilder(
                        "setsid", "sh", "-c", script(), "reins-sweeper", directory.toString())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        // A Reins that runs on another's private seat must still clear up after itself.
        builder.environment().remove(MARK);
        shell = builder.start();
        pipe = shell.outputWriter();
    }

    Process startServer(ProcessBuilder server) throws IOException {
        return start(server, "server");
    }

    Process startGame(ProcessBuilder game) throws IOException {
        Process process = start(game, "game");
        // A group's number can be given to another once its leader has ended, so the shell is told of both.
        setGroup(process.pid(), true);
        Futures.whenDone(process.onExit(), () -> setGroup(process.pid(), false));
        return process;
    }

    /** Returns once everything is gone. */
    void sweep() {
        synchronized (this) {
            try {
                pipe.close();
            } catch (IOException _) {
                // The shell has ended already.
            }
        }
        shell.onExit().join();
    }

    private Process start(ProcessBuilder builder, String role) throws IOException {
        // Marked only once it has a session of its own, or the sweep could take the group that Reins itself is in.
        List<String> command = new ArrayList<>(List.of("setsid", "env", MARK + "=" + role + ":" + directory));
        command.addAll(builder.command());

        return builder.command(command).start();
    }

    private synchronized void setGroup(long leader, boolean running) {
        if (running) {
            groups.add(leader);
        } else {
            groups.remove(leader);
        }
        try {
            pipe.write(groups.stream().map(String::valueOf).collect(Collectors.joining(" ", "", "\n")));
            pipe.flush();
        } catch (IOException _) {
            // The sweep has begun.
        }
    }

    private static String script() throws IOException {
        try (InputStream script = Objects.requireNonNull(Sweeper.class.getResourceAsStream("sweep.sh"))) {
            return new String(script.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
