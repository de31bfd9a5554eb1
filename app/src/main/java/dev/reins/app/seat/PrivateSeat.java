package dev.reins.app.seat;

import dev.reins.engine.seat.DisplayAddress;
import dev.reins.engine.seat.SeatException;
import dev.reins.engine.seat.WindowInfo;
import dev.reins.engine.time.Futures;
import dev.reins.platform.x11.Usher;
import dev.reins.platform.x11.XAuthority;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/** A display for one game, closed to other users and to the network. It is cleared away however Reins ends. */
public final class PrivateSeat implements AutoCloseable {
    private static final int WIDTH = 1920;
    private static final int HEIGHT = 1080;
    private static final Duration SERVER_PATIENCE = Duration.ofSeconds(30);
    private static final int NOT_EXECUTABLE = 126;
    private static final int NOT_FOUND = 127;

    private final Sweeper sweeper;
    private final DisplayAddress address;
    private final Usher usher;

    private PrivateSeat(Path directory, Sweeper sweeper, List<String> server) throws IOException {
        this.sweeper = sweeper;
        Path cookie = directory.resolve("cookie");
        XAuthority.create(cookie);
        address = new DisplayAddress(
                ":" + startServer(server, cookie, directory.resolve("server.log")), Optional.of(cookie));
        usher = new Usher(address);
    }

    public static PrivateSeat start(Path runtimeDirectory) {
        return start(runtimeDirectory, DisplayServer.XVFB, WIDTH, HEIGHT);
    }

    public static PrivateSeat start(Path runtimeDirectory, DisplayServer server, int width, int height) {
        try {
            Path directory = Files.createTempDirectory(runtimeDirectory.toAbsolutePath(), "seat-");
            Sweeper sweeper = new Sweeper(directory);
            try {
                return new PrivateSeat(directory, sweeper, server.command(width, height));
            } catch (IOException | SeatException e) {
                sweeper.sweep();
                throw e;
            }
        } catch (IOException e) {
            throw new SeatException("Cannot start a private display: " + e.getMessage(), e);
        }
    }

    public DisplayAddress address() {
        return address;
    }

    /** Starts a game here. What it prints goes to standard error, which leaves Reins's own output clean. */
    public Process launch(List<String> command) {
        List<String> redirected = new ArrayList<>(List.of("sh", "-c", "exec \"$@\" >&2", "reins"));
        redirected.addAll(command);
        ProcessBuilder builder = new ProcessBuilder(redirected)
                .redirectInput(new File("/dev/null"))
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        GameEnvironment.confine(builder.environment(), address);
        try {
            Process game = sweeper.startGame(builder);
            Futures.whenDone(game.onExit(), () -> noteExit(command.getFirst(), game.exitValue()));
            return game;
        } catch (IOException e) {
            throw new SeatException("Cannot start " + command.getFirst() + ": " + e.getMessage(), e);
        }
    }

    /** The game's window, which has been given the focus. Throws as soon as the game has failed. */
    public WindowInfo awaitWindow(Predicate<WindowInfo> wanted, Duration patience) {
        try {
            return usher.await(wanted, patience)
                    .orElseThrow(
                            () -> new SeatException("The game did not open its window within " + patience.toSeconds()
                                    + " s. If it hands over to a launcher that is already running, close that first."));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new SeatException("Stopped waiting for the game's window.", e);
        }
    }

    /** Ends the game and all that it started, then the display, and removes their files. */
    @Override
    public void close() {
        usher.close();
        sweeper.sweep();
    }

    /** A launcher may end well and leave the game to open its window later. */
    private void noteExit(String program, int status) {
        if (status != 0) {
            usher.giveUp(
                    switch (status) {
                        case NOT_FOUND ->
                            "There is no program " + program + ". Check its name, or give its whole path.";
                        case NOT_EXECUTABLE -> program + " is not executable.";
                        default -> program + " ended with status " + status + " before it opened a window.";
                    });
        }
    }

    /** Returns the display's number, which the server picks, and prints once it takes connections. */
    private String startServer(List<String> server, Path cookie, Path log) throws IOException {
        List<String> command = new ArrayList<>(server);
        command.addAll(List.of("-displayfd", "1", "-auth", cookie.toString(), "-nolisten", "tcp", "-noreset"));
        Process process = sweeper.startServer(new ProcessBuilder(command).redirectError(log.toFile()));
        CompletableFuture<Void> started =
                new CompletableFuture<Void>().orTimeout(SERVER_PATIENCE.toSeconds(), TimeUnit.SECONDS);
        Futures.whenDone(started, () -> {
            if (started.isCompletedExceptionally()) {
                process.destroyForcibly();
            }
        });
        String number = process.inputReader().readLine();
        started.complete(null);
        if (number == null) {
            throw new SeatException(server.getFirst() + " did not start; `reins doctor` checks for it. It said: "
                    + Files.readString(log).strip());
        }
        return number;
    }
}
