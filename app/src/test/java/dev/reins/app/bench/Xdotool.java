package dev.reins.app.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.platform.testing.TestDisplay;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;

/** xdotool as a script calls it: a new process for each command, from a shell that is already running. */
final class Xdotool implements AutoCloseable {
    private final Writer commands;
    private final BufferedReader statuses;

    Xdotool(TestDisplay display) {
        Process shell = display.launch(new ProcessBuilder("sh").redirectError(ProcessBuilder.Redirect.INHERIT));
        commands = shell.outputWriter();
        statuses = shell.inputReader();
    }

    /** Runs it to its end, and returns {@link System#nanoTime} at the call. */
    long run(String arguments) throws IOException {
        commands.write("xdotool " + arguments + "; echo $?\n");
        long start = System.nanoTime();
        commands.flush();
        assertThat(statuses.readLine()).as("xdotool's status").isEqualTo("0");
        return start;
    }

    @Override
    public void close() throws IOException {
        commands.close();
    }
}
