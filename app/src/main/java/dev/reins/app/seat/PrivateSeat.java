package dev.reins.app.seat;

import dev.reins.engine.seat.DisplayAddress;
import dev.reins.engine.seat.SeatException;
import dev.reins.engine.time.Futures;
import dev.reins.platform.x11.Usher;
import dev.reins.platform.x11.XAuthority;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** A display for one game, closed to other users and to the network. It is cleared away however Reins ends. */
public final class PrivateSeat implements AutoCloseable {
    private static final Duration SERVER_PATIENCE = Duration.ofSeconds(30);

    private final Sweeper sweeper;
    private final DisplayAddress address;
    private final Usher usher;

    private PrivateSeat(Path directory, Sweeper sweeper, ProcessBuilder server) throws IOException {
        this.sweeper = sweeper;
        Path cookie = directory.resolve("cookie");
        XAuthority.create(cookie);
        address = new DisplayAddress(
                ":" + startServer(server, cookie, directory.resolve("server.log")), Optional.of(cookie));
        usher = new Usher(address);
    }

    public static PrivateSeat start(Path runtimeDirectory) {
        return start(runtimeDirectory, SeatSettings.DEFAULTS.unseen(), "", Optional.empty());
    }

    /** A visible seat opens on the desktop, with the game's name in its title. */
    public static PrivateSeat start(
            Path runtimeDirectory, SeatSettings settings, String game, Optional<DisplayAddress> desktop) {
        return start(runtimeDirectory, settings.serverFor(game, desktop));
    }

    static PrivateSeat start(Path runtimeDirectory, ProcessBuilder server) {
        try {
            Path directory = Files.createTempDirectory(runtimeDirectory.toAbsolutePath(), "seat-");
            Sweeper sweeper = new Sweeper(directory);
            try {
                return new PrivateSeat(directory, sweeper, server);
            } catch (IOException | RuntimeException e) {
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

    public Family launch(List<String> command) {
        return Family.start(command, game -> {
            GameEnvironment.confine(game.environment(), address);
            return sweeper.startGame(game);
        });
    }

    /** Ends the game and all that it started, then the display, and removes their files. */
    @Override
    public void close() {
        usher.close();
        sweeper.sweep();
    }

    /** Returns the display's number, which the server picks, and prints once it takes connections. */
    private String startServer(ProcessBuilder server, Path cookie, Path log) throws IOException {
        String program = server.command().getFirst();
        server.command().addAll(List.of("-displayfd", "1", "-auth", cookie.toString(), "-nolisten", "tcp", "-noreset"));
        Process process = sweeper.startServer(server.redirectError(log.toFile()));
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
            throw new SeatException(
                    program + " did not start. Install it, or choose another seat.server in the settings. It said: "
                            + Files.readString(log).strip());
        }
        return number;
    }
}
