package dev.reins.app.launch;

import dev.reins.app.guard.Guard;
import dev.reins.app.seat.DesktopGame;
import dev.reins.app.seat.PrivateSeat;
import dev.reins.engine.core.Engine;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.seat.DisplayAddress;
import dev.reins.engine.seat.Seat;
import dev.reins.engine.seat.SeatException;
import dev.reins.engine.seat.WindowInfo;
import dev.reins.engine.session.Place;
import dev.reins.platform.Platform;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The supervisor's display, if there is one, and the private seat of a game that Reins has started. */
public final class Seats implements AutoCloseable {
    private static final Duration WINDOW_PATIENCE = Duration.ofMinutes(1);

    private final Engine engine;
    private final Guard guard;
    private final Path runtimeDirectory;
    private @Nullable Place desktop;
    private volatile @Nullable Launched launched;

    private record Launched(PrivateSeat display, Place place) {}

    Seats(Engine engine, Guard guard, Path runtimeDirectory) {
        this.engine = engine;
        this.guard = guard;
        this.runtimeDirectory = runtimeDirectory;
    }

    /** Where windows are listed and armed: the private seat while there is one. */
    public Optional<Place> current() {
        Launched game = launched;
        return Optional.ofNullable(game != null ? game.place() : desktop);
    }

    Place requireCurrent() {
        return current()
                .orElseThrow(() -> new Refusal(
                        Code.ACTION_UNAVAILABLE,
                        "Reins has no display. Start it with --display, or with a game after --."));
    }

    void openDesktop(DisplayAddress address) {
        desktop = open(address, true);
    }

    /** Starts a game on a display of its own, where the system has such a thing, and returns its window. */
    WindowInfo launch(List<String> command) {
        if (Platform.isWindows()) {
            return DesktopGame.start(requireCurrent().seat().desktop(), command).awaitWindow(WINDOW_PATIENCE);
        }
        PrivateSeat display = PrivateSeat.start(runtimeDirectory);
        try {
            launched = new Launched(display, open(display.address(), false));
        } catch (SeatException failure) {
            display.close();
            throw failure;
        }
        try {
            display.launch(command);
            return display.awaitWindow(_ -> true, WINDOW_PATIENCE);
        } catch (SeatException failure) {
            endGame();
            throw failure;
        }
    }

    /** The session must not be armed on the private seat. */
    synchronized void endGame() {
        Launched game = launched;
        launched = null;
        if (game != null) {
            game.place().seat().close();
            game.display().close();
        }
    }

    @Override
    public void close() {
        endGame();
        if (desktop != null) {
            desktop.seat().close();
        }
    }

    private Place open(DisplayAddress address, boolean isDesktop) {
        Seat seat = guard.openSeat(address);
        seat.listen(engine.hands().listenerFor(seat, engine.settings().safety(), engine.time()));
        return new Place(seat, isDesktop);
    }
}
