package dev.reins.app.games;

import dev.reins.app.seat.Family;
import dev.reins.engine.executor.Hands;
import dev.reins.engine.seat.Desktop;
import dev.reins.engine.seat.WindowInfo;
import dev.reins.engine.session.Game;
import dev.reins.engine.session.Place;
import dev.reins.engine.session.Reason;
import dev.reins.engine.session.SessionView;
import dev.reins.engine.settings.Profile;
import dev.reins.engine.settings.Profiles;
import dev.reins.engine.time.Futures;
import dev.reins.platform.Platform;
import java.time.Duration;
import java.util.Optional;

/** Keeps a launch, and the session if it is armed there, on whichever window is the game's now. For one thread. */
final class Follower {
    /** Until then, a splash or a launcher may give way to any of the game's programs. */
    private static final Duration STARTING = Duration.ofMinutes(1);
    /** Helpers such as a session bus stay for as long as their display does. */
    private static final Duration EMPTY_SEAT = Duration.ofMinutes(2);

    private static final Duration TICK_WAIT = Duration.ofSeconds(5);

    private final Wish wish;
    private final Place place;
    private final Family family;
    private final Lookout lookout;
    private final Hands hands;
    private final Profiles profiles;
    private final long startNanos = System.nanoTime();
    private long shownNanos = startNanos;

    Follower(Wish wish, Place place, Family family, Lookout lookout, Hands hands, Profiles profiles) {
        this.wish = wish;
        this.place = place;
        this.family = family;
        this.lookout = lookout;
        this.hands = hands;
        this.profiles = profiles;
    }

    /** Looks once, and returns the window that has taken this one's place, if one has. */
    Optional<Adoption> successorOf(Adoption current) {
        SessionView session = hands.session();
        Game armed = session.game();
        boolean isArmedHere = armed != null && isOn(armed, current);
        // On X11 a new window can have the id of the last, and even its process.
        boolean wasReplaced = isArmedHere && !Platform.isWindows() && session.reason() == Reason.TARGET_GONE;
        boolean isSettled = !wasReplaced && !isStarting();
        // On the desktop, a window that is out of sight is only minimised, and listing them all is slow.
        if (isSettled && place.isDesktop() && current.isStillOn(desktop())) {
            return Optional.empty();
        }
        lookout.look();
        if (isSettled && lookout.sees(current.sighted())) {
            return Optional.empty();
        }
        Optional<Adoption> next = lookout.best(sighted -> mayFollow(current.sighted(), sighted))
                .filter(best -> wasReplaced || !best.sighted().equals(current.sighted()))
                .filter(best -> desktop().whyNotArm(best.window().window()).isEmpty());
        if (armed != null && isArmedHere && next.isPresent()) {
            moveSession(armed, next.get().window());
        }
        return next;
    }

    boolean isOn(Game game, Adoption adoption) {
        return game.place().equals(place)
                && game.windowId() == adoption.window().window();
    }

    /** As of the latest look. */
    boolean isOver() {
        boolean isAlive = family.isAlive();
        if (lookout.seesAny()) {
            shownNanos = System.nanoTime();
            return false;
        }
        return !isAlive || (!place.isDesktop() && System.nanoTime() - shownNanos > EMPTY_SEAT.toNanos());
    }

    private boolean isStarting() {
        return System.nanoTime() - startNanos < STARTING.toNanos();
    }

    /** A game can start other programs, such as a browser, and an agent must not be led into one. */
    private boolean mayFollow(Sighted from, Sighted to) {
        Desktop desktop = desktop();
        boolean fromIsThere = lookout.sees(from)
                || (place.isDesktop() && desktop.describe(from.window()).isPresent());
        return to.isSameProgramAs(from)
                || (!fromIsThere && (isStarting() || wish.windowTitle().isPresent()));
    }

    private void moveSession(Game armed, WindowInfo window) {
        // A splash's title is seldom one that a profile knows, and the game's own gates must not be lost by that.
        Profile profile =
                wish.profile() == null && armed.profile().isPlain() ? profiles.forWindow(window) : armed.profile();
        if (!place.isDesktop()) {
            desktop().giveFocus(window.window());
        }
        Futures.await(hands.follow(armed, window, profile), TICK_WAIT);
    }

    private Desktop desktop() {
        return place.seat().desktop();
    }
}
