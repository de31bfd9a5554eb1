package dev.reins.platform.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.engine.seat.DisplayAddress;
import dev.reins.engine.testing.Eventually;
import dev.reins.platform.x11.XAuthority;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** An Xvfb of a test's own, 1280 by 800, which only holders of its cookie can open. */
public final class TestDisplay implements AutoCloseable {
    private final Path directory;
    private final DisplayAddress address;
    private final Process server;
    private final Thread endsServer;
    private final List<Process> clients = new ArrayList<>();

    private TestDisplay(int width, int height) throws IOException {
        directory = Files.createTempDirectory("reins-display");
        Path cookie = directory.resolve("cookie");
        XAuthority.create(cookie);
        server = new ProcessBuilder(
                        "Xvfb",
                        "-displayfd",
                        "1",
                        "-screen",
                        "0",
                        width + "x" + height + "x24",
                        "-auth",
                        cookie.toString(),
                        "-nolisten",
                        "tcp",
                        "-noreset")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        endsServer = new Thread(server::destroy);
        Runtime.getRuntime().addShutdownHook(endsServer);
        BufferedReader output = server.inputReader();
        String number = Objects.requireNonNull(output.readLine(), "Xvfb did not start");
        address = new DisplayAddress(":" + number, Optional.of(cookie));
    }

    public static TestDisplay start() {
        return start(1280, 800);
    }

    public static TestDisplay start(int width, int height) {
        try {
            return new TestDisplay(width, height);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Ends just after this process, and not while it shuts down: a toolkit that loses its display exits with a failure. */
    public TestDisplay outlastingThisProcess() {
        Runtime.getRuntime().removeShutdownHook(endsServer);
        launch(new ProcessBuilder(
                "sh", "-c", "read _; kill $0; rm -r \"$1\"", String.valueOf(server.pid()), directory.toString()));
        return this;
    }

    /** Starts Openbox, which decorates windows and hands out the focus. */
    public TestDisplay withWindowManager() {
        Path ready = directory.resolve("managed");
        launch(new ProcessBuilder("openbox", "--sm-disable", "--startup", "touch " + ready)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD));
        Eventually.holds("Openbox has started", () -> Files.exists(ready));
        return this;
    }

    /** Sets the keyboard layout, in the words of setxkbmap: {@code "fr"}, or {@code "us", "-option", "ctrl:nocaps"}. */
    public TestDisplay withLayout(String... layout) {
        List<String> command = new ArrayList<>(List.of("setxkbmap", "-option", ""));
        command.addAll(List.of(layout));
        assertThat(launch(new ProcessBuilder(command)).onExit().join().exitValue())
                .as("setxkbmap's status")
                .isZero();
        return this;
    }

    public long pid() {
        return server.pid();
    }

    public DisplayAddress address() {
        return address;
    }

    /** The variables that lead a program to this display. */
    public Map<String, String> environment() {
        return Map.of(
                "DISPLAY",
                address.name(),
                "XAUTHORITY",
                address.authority().orElseThrow().toString());
    }

    /** Starts a program on this display. It is ended with the display. */
    public Process launch(ProcessBuilder program) {
        program.environment().remove("WAYLAND_DISPLAY");
        program.environment().putAll(environment());
        try {
            Process process = program.start();
            clients.add(process);
            return process;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        clients.forEach(Process::destroyForcibly);
        server.destroy();
        server.onExit().join();
        try {
            Files.deleteIfExists(directory.resolve("cookie"));
            Files.deleteIfExists(directory.resolve("managed"));
            Files.deleteIfExists(directory);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
