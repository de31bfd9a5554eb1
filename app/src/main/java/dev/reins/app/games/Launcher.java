package dev.reins.app.games;

import dev.reins.engine.action.Interruption;
import dev.reins.engine.action.Job;
import dev.reins.engine.core.Engine;
import dev.reins.engine.core.StateDump;
import dev.reins.engine.journal.Happening;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.seat.SeatException;
import dev.reins.engine.settings.Profiles;
import dev.reins.engine.time.Futures;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The games that Reins has started and that still run. Every launch, whoever asks and however, begins here. */
public final class Launcher implements AutoCloseable {
    private static final Duration END_WAIT = Duration.ofSeconds(10);
    /** A splash can close just as it is being armed. */
    private static final Duration NEXT_WINDOW_WAIT = Duration.ofMinutes(1);

    private final Engine engine;
    private final Seats seats;
    private final Profiles profiles;
    private final Diagnostics diagnostics;
    private final List<Launch> running = new CopyOnWriteArrayList<>();
    private final LaunchLimits limits;
    private boolean closed;

    /** What a launch returns. It has no process id: that is the owner's to know. */
    public record Launched(Summary launch) {}

    /** {@code adoptedWindow} is null while the game is starting. */
    public record Summary(
            UUID id,
            String name,
            SeatKind seat,
            String launchedBy,
            boolean armed,
            @Nullable AdoptedWindow adoptedWindow) {}

    public record AdoptedWindow(UUID id, long window, String appId, String title) {}

    public Launcher(Engine engine, Seats seats, Profiles profiles, Diagnostics diagnostics) {
        this.engine = engine;
        this.seats = seats;
        this.profiles = profiles;
        this.diagnostics = diagnostics;
        limits = new LaunchLimits(engine);
    }

    /** The oldest first. It never blocks. */
    public List<Summary> running() {
        return running.stream().map(Launcher::summarise).toList();
    }

    public List<StateDump.Provenance> provenance() {
        return running.stream()
                .flatMap(launch ->
                        launch.adoption().map(window -> window.provenance(launch.id(), launch.wish())).stream())
                .toList();
    }

    /** Ends the private seats. Games on the desktop go on. */
    @Override
    public void close() {
        synchronized (this) {
            closed = true;
        }
        Futures.await(engine.hands().disarm(), END_WAIT);
        Futures.await(
                CompletableFuture.allOf(running.stream()
                        .filter(launch -> launch.wish().seat() == SeatKind.PRIVATE)
                        .map(Launch::end)
                        .toArray(CompletableFuture<?>[]::new)),
                END_WAIT);
    }

    /** Ends the job once the game has its window, and for the owner once that is armed. */
    void launch(Wish wish, Job job) {
        Launch launch = admit(wish);
        job.progress("waiting for the window", 0, 1);
        job.onCancel(why -> {
            job.fail(new Interruption(why));
            if (!launch.arrived().isDone()) {
                Futures.whenDone(launch.end(), () -> {});
            }
        });
        Futures.then(
                launch.arrived().thenAcceptAsync(_ -> conclude(launch, job), engine.workers()), _ -> {}, job::fail);
        launch.start();
    }

    /** Blocks until the launch's window is armed. */
    Launched arm(Launch launch, Job job) {
        CompletableFuture<Void> armed = launch.arm();
        Futures.whenDone(job.gone(), () -> armed.cancel(false));
        Futures.await(armed, NEXT_WINDOW_WAIT);
        launch.noteArmed();
        return new Launched(summarise(launch));
    }

    /** With no id: the one that is armed, or else the one whose seat's windows are listed, or else the only one. */
    Launch find(Optional<String> id) {
        List<Launch> all = List.copyOf(running);
        Predicate<Launch> isOnCurrentSeat = launch ->
                launch.wish().seat() == SeatKind.PRIVATE && launch.place().equals(seats.current());
        Optional<Launch> found = id.isPresent()
                ? all.stream().filter(launch -> answersTo(launch, id.get())).findFirst()
                : all.stream()
                        .filter(Launch::isArmed)
                        .findFirst()
                        .or(() -> all.stream().filter(isOnCurrentSeat).findFirst())
                        .or(() -> all.stream().filter(_ -> all.size() == 1).findFirst());
        return found.orElseThrow(() -> new Refusal(
                Code.INVALID_ARGUMENTS,
                all.isEmpty()
                        ? "No game that Reins launched is running."
                        : "List the launches, and give the id of one that is running."));
    }

    private static boolean answersTo(Launch launch, String id) {
        return Stream.concat(Stream.of(launch.id()), launch.adoption().map(Adoption::id).stream())
                .anyMatch(own -> own.toString().equalsIgnoreCase(id.strip()));
    }

    private void conclude(Launch launch, Job job) {
        if (!job.caller().isOwner()) {
            engine.journal()
                    .add(
                            job.caller(),
                            new Happening.Notice(
                                    job.caller().agent().label(),
                                    "launch",
                                    launch.wish().name() + " is running. It takes no input until the owner arms it."));
            job.succeed(new Launched(summarise(launch)));
            return;
        }
        // A panic that has been called must have cancelled the job by now, since arming would end its halt.
        Futures.await(engine.hands().caughtUp(), END_WAIT);
        long deadline = System.nanoTime() + NEXT_WINDOW_WAIT.toNanos();
        while (!job.update().isFinal()) {
            Adoption tried = launch.adoption().orElseThrow();
            try {
                job.succeed(arm(launch, job));
            } catch (SeatException _) {
                throw new Refusal(Code.ACTION_UNAVAILABLE, launch.wish().name() + " ended before it was armed.");
            } catch (Refusal refusal) {
                if (System.nanoTime() - deadline > 0 || !launch.hasLost(tried)) {
                    throw refusal;
                }
                Futures.await(launch.gone(), Duration.ofMillis(100));
            }
        }
    }

    private synchronized Launch admit(Wish wish) {
        if (closed) {
            throw new Interruption("Reins is closing.");
        }
        limits.admit(wish, running.stream().map(Launch::wish).toList());
        Launch launch = new Launch(wish, engine, seats, profiles, diagnostics, running::remove);
        running.add(launch);
        return launch;
    }

    private static Summary summarise(Launch launch) {
        Wish wish = launch.wish();
        return new Summary(
                launch.id(),
                wish.name(),
                wish.seat(),
                wish.caller().agent().label(),
                launch.isArmed(),
                launch.adoption()
                        .map(adopted -> new AdoptedWindow(
                                adopted.id(),
                                adopted.window().window(),
                                adopted.window().appId(),
                                adopted.window().title()))
                        .orElse(null));
    }
}
