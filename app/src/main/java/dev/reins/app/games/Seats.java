package dev.reins.app.games;

import dev.reins.app.guard.Guard;
import dev.reins.app.seat.Family;
import dev.reins.app.seat.PrivateSeat;
import dev.reins.app.seat.SeatSettings;
import dev.reins.engine.core.Engine;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.seat.DisplayAddress;
import dev.reins.engine.seat.Seat;
import dev.reins.engine.session.Place;
import dev.reins.platform.Platform;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** The supervisor's display, if there is one, and the private seats of the games that Reins has started. */
public final class Seats implements AutoCloseable {
    private final Engine engine;
    private final Guard guard;
    private final Path runtimeDirectory;
    private final SeatSettings settings;
    /** The oldest first. */
    private final List<Place> privates = new CopyOnWriteArrayList<>();

    private volatile @Nullable Supervisors desktop;
    private volatile @Nullable Place chosen;

    private record Supervisors(DisplayAddress address, Place place) {}

    public Seats(Engine engine, Guard guard, Path runtimeDirectory, SeatSettings settings) {
        this.engine = engine;
        this.guard = guard;
        this.runtimeDirectory = runtimeDirectory;
        this.settings = settings;
    }

    /** Where windows are listed and armed: with the launched game that the owner armed last, for as long as it runs. */
    public Optional<Place> current() {
        return Optional.ofNullable(chosen)
                .filter(privates::contains)
                .or(this::desktop)
                .or(() -> privates.stream().reduce((_, newer) -> newer));
    }

    public Place requireCurrent() {
        return current().orElseThrow(Seats::noDisplay);
    }

    public Optional<Place> desktop() {
        return Optional.ofNullable(desktop).map(Supervisors::place);
    }

    public void openDesktop(DisplayAddress address) {
        desktop = new Supervisors(address, open(address, true));
    }

    void choose(Place place) {
        chosen = place;
    }

    /** {@code mayShow} says whether a private seat may be a window, which would take the desktop's focus. */
    Venue venueFor(String game, SeatKind kind, boolean mayShow) {
        return kind == SeatKind.DESKTOP ? onDesktop() : onPrivateSeat(game, mayShow ? settings : settings.unseen());
    }

    @Override
    public void close() {
        desktop().ifPresent(place -> place.seat().close());
    }

    private Venue onDesktop() {
        Supervisors theirs = Optional.ofNullable(desktop).orElseThrow(Seats::noDisplay);
        theirs.place().seat().desktop().whyNotArmAny().ifPresent(why -> {
            throw new Refusal(Code.ACTION_UNAVAILABLE, why);
        });
        return new Venue(
                theirs.place(), command -> Family.startOnDesktop(command, theirs.address()), () -> {}, () -> {});
    }

    private Venue onPrivateSeat(String game, SeatSettings wanted) {
        if (Platform.isWindows()) {
            throw new Refusal(Code.ACTION_UNAVAILABLE, "Windows has no private seat. Launch with seat=desktop.");
        }
        PrivateSeat display = PrivateSeat.start(
                runtimeDirectory, wanted, game, Optional.ofNullable(desktop).map(Supervisors::address));
        try {
            Place place = open(display.address(), false);
            privates.add(place);
            return new Venue(place, display::launch, display::close, () -> {
                privates.remove(place);
                try (display) {
                    place.seat().close();
                }
            });
        } catch (RuntimeException failure) {
            display.close();
            throw failure;
        }
    }

    private Place open(DisplayAddress address, boolean isDesktop) {
        Seat seat = guard.openSeat(address);
        seat.listen(engine.hands().listenerFor(seat, engine.settings().safety(), engine.time()));
        return new Place(seat, isDesktop);
    }

    private static Refusal noDisplay() {
        return new Refusal(
                Code.ACTION_UNAVAILABLE,
                "Reins has no display. Start it with --display, or launch a game on a private seat.");
    }
}
