package dev.reins.app.games;

import dev.reins.app.seat.Family;
import dev.reins.engine.action.Interruption;
import dev.reins.engine.core.Engine;
import dev.reins.engine.executor.Hands;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.seat.WindowInfo;
import dev.reins.engine.session.Game;
import dev.reins.engine.session.Place;
import dev.reins.engine.session.Reason;
import dev.reins.engine.settings.Profile;
import dev.reins.engine.settings.Profiles;
import dev.reins.engine.time.Futures;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One game, from its seat's start to its clearing away. A thread of its own does all of that, and owns the seat. */
final class Launch {
    private static final Duration EAGER_LOOK = Duration.ofMillis(40);
    private static final Duration STEADY_LOOK = Duration.ofMillis(250);
    private static final int WAITS_FOR_EACH_LOOK = 4;
    private static final Duration END_PATIENCE = Duration.ofSeconds(3);
    private static final Duration TICK_WAIT = Duration.ofSeconds(2);

    private final UUID id = UUID.randomUUID();
    private final Wish wish;
    private final Engine engine;
    private final Seats seats;
    private final Profiles profiles;
    private final LaunchStory story;
    private final Consumer<Launch> onGone;
    private final CompletableFuture<Adoption> arrived = new CompletableFuture<>();
    private final CompletableFuture<Void> endAsked = new CompletableFuture<>();
    private final CompletableFuture<Void> gone = new CompletableFuture<>();
    private volatile @Nullable Place place;
    private volatile @Nullable Adoption adoption;

    Launch(Wish wish, Engine engine, Seats seats, Profiles profiles, Diagnostics diagnostics, Consumer<Launch> onGone) {
        this.onGone = onGone;
        this.wish = wish;
        this.engine = engine;
        this.seats = seats;
        this.profiles = profiles;
        story = diagnostics.begin(id, wish);
    }

    void start() {
        Thread.ofPlatform().daemon().name("reins-launch").start(this::run);
    }

    UUID id() {
        return id;
    }

    Wish wish() {
        return wish;
    }

    Optional<Place> place() {
        return Optional.ofNullable(place);
    }

    Optional<Adoption> adoption() {
        return Optional.ofNullable(adoption);
    }

    /** The first window. If it fails, everything has been cleared away by then. */
    CompletableFuture<Adoption> arrived() {
        return arrived;
    }

    /** Ends the game, and completes once it and its seat are gone. */
    CompletableFuture<Void> end() {
        endAsked.complete(null);
        return gone;
    }

    CompletableFuture<Void> gone() {
        return gone;
    }

    boolean isArmed() {
        Game game = engine.hands().session().game();
        Adoption now = adoption;
        return game != null
                && game.place().equals(place)
                && (!game.place().isDesktop() || (now != null && now.window().window() == game.windowId()));
    }

    /** Cancelling the result calls it off. */
    CompletableFuture<Void> arm() {
        Place here = place;
        Adoption now = adoption;
        Optional<WindowInfo> found = here == null || now == null
                ? Optional.empty()
                : here.seat()
                        .desktop()
                        .describe(now.window().window())
                        .filter(_ -> now.isStillOn(here.seat().desktop()));
        if (here == null || found.isEmpty()) {
            throw new Refusal(Code.ACTION_UNAVAILABLE, wish.name() + " has no window just now. Try again in a moment.");
        }
        WindowInfo window = found.get();
        here.seat().desktop().whyNotArm(window.window()).ifPresent(why -> {
            throw new Refusal(Code.ACTION_UNAVAILABLE, why);
        });
        Profile profile = Optional.ofNullable(wish.profile())
                .flatMap(launched -> profiles.named(launched.name()).or(() -> Optional.of(launched)))
                .orElseGet(() -> profiles.forWindow(window));
        return engine.hands().arm(new Game(here, window, profile));
    }

    /** Call it once {@link #arm} has succeeded. */
    void noteArmed() {
        place().ifPresent(seats::choose);
        story.note("armed");
    }

    /** Whether the game goes on without this window. */
    boolean hasLost(Adoption window) {
        return !gone.isDone()
                && place().filter(here -> !window.isStillOn(here.seat().desktop()))
                        .isPresent();
    }

    private void run() {
        RuntimeException failure = new Interruption("The game was ended before it opened its window.");
        try (Venue venue = seats.venueFor(
                wish.name(),
                wish.seat(),
                wish.caller().isOwner() || !engine.hands().isShared())) {
            place = venue.place();
            Futures.whenDone(endAsked, () -> cutOffIfStuck(venue));
            try {
                story.note("seat_ready");
                play(venue);
            } finally {
                leaveSession();
            }
        } catch (RuntimeException other) {
            failure = Refusal.from(other);
        }
        story.end(arrived.isDone() || !(failure instanceof Refusal) ? null : failure.getMessage());
        onGone.accept(this);
        gone.complete(null);
        arrived.completeExceptionally(failure);
    }

    /** A display that is frozen, or that a hung game has grabbed, never answers this launch's own thread. */
    private void cutOffIfStuck(Venue venue) {
        engine.workers().execute(() -> {
            if (!Futures.await(gone, END_PATIENCE)) {
                venue.cutOff().run();
            }
        });
    }

    private void play(Venue venue) {
        Family family = venue.start().apply(wish.command());
        story.started(family.first());
        try {
            Lookout lookout = new Lookout(venue.place(), family, wish.windowTitle(), story::noteWindow);
            Optional<Adoption> first = awaitWindow(venue.place(), family, lookout);
            first.ifPresent(window -> follow(
                    window, new Follower(wish, venue.place(), family, lookout, engine.hands(), profiles), lookout));
        } finally {
            // What an agent started in vain would otherwise run on, outside the count of its games.
            boolean isStray = !arrived.isDone() && !wish.caller().isOwner();
            if (venue.place().isDesktop() && (endAsked.isDone() || isStray)) {
                leaveSession();
                family.end();
            }
        }
    }

    private Optional<Adoption> awaitWindow(Place here, Family family, Lookout lookout) {
        Arrival arrival = new Arrival(
                wish,
                family,
                lookout,
                seats.desktop()
                        .filter(desktop -> !desktop.equals(here))
                        .map(desktop -> new Lookout(desktop, family, Optional.empty(), _ -> {})));
        Optional<Adoption> found = Optional.empty();
        while (found.isEmpty() && !Futures.await(endAsked, EAGER_LOOK)) {
            found = arrival.look();
        }
        return found;
    }

    private void follow(Adoption first, Follower follower, Lookout lookout) {
        Adoption current = first;
        adopt(current, "window_adopted");
        arrived.complete(current);
        while (lookout.sees(current.sighted()) ? awaitSteadyLook() : !Futures.await(endAsked, EAGER_LOOK)) {
            try {
                Optional<Adoption> next = follower.successorOf(current);
                if (next.isPresent()) {
                    current = next.get();
                    adopt(current, "window_followed");
                }
            } catch (Refusal _) {
                // No profile can be told for the new window. The session stays where it is until one can.
                Futures.await(endAsked, STEADY_LOOK);
            }
            if (follower.isOver()) {
                return;
            }
        }
    }

    /** A look is the dearest thing that an idle Reins does, so it is rare unless the session has lost its window. */
    private boolean awaitSteadyLook() {
        for (int waits = 1; !Futures.await(endAsked, STEADY_LOOK); waits++) {
            if (waits == WAITS_FOR_EACH_LOOK || engine.hands().session().reason() == Reason.TARGET_GONE) {
                return true;
            }
        }
        return false;
    }

    private void adopt(Adoption window, String event) {
        adoption = window;
        story.adopted(event, window);
    }

    /** Input must be up before its display goes. A game that ended by itself leaves the session halted, to say so. */
    private void leaveSession() {
        Hands hands = engine.hands();
        Futures.await(hands.caughtUp(), TICK_WAIT);
        boolean isHalted = hands.session().reason() == Reason.TARGET_GONE;
        if (isArmed() && (endAsked.isDone() || !(isHalted || wish.seat() == SeatKind.DESKTOP))) {
            Futures.await(hands.disarm(), TICK_WAIT);
        }
    }
}
