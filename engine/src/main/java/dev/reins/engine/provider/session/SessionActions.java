package dev.reins.engine.provider.session;

import dev.reins.engine.action.Action;
import dev.reins.engine.action.ActionBuilder;
import dev.reins.engine.action.Arguments;
import dev.reins.engine.action.Job;
import dev.reins.engine.action.Param;
import dev.reins.engine.action.Params;
import dev.reins.engine.action.Permission;
import dev.reins.engine.action.Risk;
import dev.reins.engine.executor.Hands;
import dev.reins.engine.lock.LockState;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Excerpt;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.seat.Desktop;
import dev.reins.engine.seat.WindowInfo;
import dev.reins.engine.session.Game;
import dev.reins.engine.session.Place;
import dev.reins.engine.session.Reason;
import dev.reins.engine.session.SessionSummary;
import dev.reins.engine.session.SessionView;
import dev.reins.engine.session.State;
import dev.reins.engine.settings.Profile;
import dev.reins.engine.settings.Profiles;
import dev.reins.engine.time.Futures;
import dev.reins.engine.time.Signal;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Arming, pausing, resuming and the panic. */
public final class SessionActions {
    public static final String PROVIDER = "session";

    private static final Duration STOP_WAIT = Duration.ofSeconds(1);
    private static final Param<Long> WINDOW = Params.wideInteger(
                    "window", "The window's id, from the list of windows.", 1, Long.MAX_VALUE)
            .example(4194307);
    private static final Param<String> PROFILE = Params.text(
                    "profile", "The game's profile. By default, the one that recognises the window's title.", 128)
            .example("doom")
            .optional();
    private static final Param<Boolean> ENABLED =
            Params.flag("enabled", "Whether input is checked and shown, and not sent.");

    private final Hands hands;
    private final Supplier<Place> place;
    private final Profiles profiles;
    private final LockState lock;
    private final Signal changes;

    /** {@code place} gives the seat whose windows can be armed just now. */
    public SessionActions(Hands hands, Supplier<Place> place, Profiles profiles, LockState lock, Signal changes) {
        this.lock = lock;
        this.hands = hands;
        this.place = place;
        this.profiles = profiles;
        this.changes = changes;
    }

    public List<Action> all() {
        return List.of(
                declare("panic", "Panic")
                        .help("Releases everything and halts the session, until the owner resumes it.")
                        .permission(Permission.ANYONE)
                        .urgent()
                        .answers((_, _) -> {
                            hands.panic();
                            return after(hands.caughtUp());
                        }),
                declare("wait_armed", "Wait until armed")
                        .help("Succeeds as soon as agents can send input.")
                        .permission(Permission.ANYONE)
                        .risk(Risk.READ)
                        .starts((_, job) -> waitArmed(job)),
                declare("arm", "Arm a window")
                        .help("Gives a window the focus, and lets agents send input to it.")
                        .params(WINDOW, PROFILE)
                        .risk(Risk.PRIVILEGED)
                        .starts((arguments, job) -> follow(job, hands.arm(gameFor(arguments)))),
                declare("pause", "Pause")
                        .help("Releases everything, and refuses agents' input until a resume.")
                        .risk(Risk.STOP)
                        .answers((_, _) -> after(hands.pause(Reason.OWNER))),
                declare("resume", "Resume")
                        .help("Gives the game the focus, and ends a pause or a halt.")
                        .risk(Risk.PRIVILEGED)
                        .unavailableWhen(_ -> whyNotResume())
                        .starts((_, job) -> follow(job, hands.resume())),
                declare("disarm", "Disarm")
                        .help("Releases everything, and forgets the window and what was allowed for this session.")
                        .risk(Risk.STOP)
                        .answers((_, _) -> after(hands.disarm())),
                declare("dry_run", "Set dry run")
                        .help(
                                "In a dry run, input passes every check and shows in the console, and the game gets none of it.")
                        .params(ENABLED)
                        .risk(Risk.PRIVILEGED)
                        .answers((arguments, _) -> after(hands.setDryRun(arguments.get(ENABLED)))));
    }

    private static ActionBuilder declare(String id, String title) {
        return Action.declare(PROVIDER, id, title).returns("The session's state, reason and target.");
    }

    private Game gameFor(Arguments arguments) {
        Place here = place.get();
        long id = arguments.get(WINDOW);
        Desktop desktop = here.seat().desktop();
        WindowInfo window = desktop.describe(id)
                .orElseThrow(() -> new Refusal(
                        Code.INVALID_ARGUMENTS,
                        "window " + id + " does not exist. List the windows, and give the id of one."));
        desktop.whyNotArm(id).ifPresent(why -> {
            throw new Refusal(Code.ACTION_UNAVAILABLE, why);
        });
        Profile profile = arguments
                .find(PROFILE)
                .map(name -> profiles.named(name)
                        .orElseThrow(() -> new Refusal(
                                Code.INVALID_ARGUMENTS,
                                "profile " + Excerpt.of(name) + " does not exist. Leave it out, or create it.")))
                .orElseGet(() -> profiles.forWindow(window));
        return new Game(here, window, profile);
    }

    private Optional<Refusal> whyNotResume() {
        SessionView view = hands.session();
        return view.state() == State.IDLE || view.reason() == Reason.TARGET_GONE
                ? Optional.of(new Refusal(Code.ACTION_UNAVAILABLE, view.describe() + " Arm a window."))
                : Optional.empty();
    }

    private void waitArmed(Job job) {
        Runnable check = () -> {
            SessionView view = hands.session();
            if (view.state() == State.ARMED) {
                job.succeed(SessionSummary.of(view));
            }
        };
        Futures.whenDone(job.gone(), changes.listen(check));
        check.run();
    }

    private void follow(Job job, CompletableFuture<Void> handover) {
        Futures.whenDone(job.gone(), () -> handover.cancel(false));
        job.follow(handover.thenApply(_ -> SessionSummary.of(hands.session())));
    }

    private SessionSummary after(CompletableFuture<Void> change) {
        Futures.await(change, STOP_WAIT);
        SessionSummary summary = SessionSummary.of(hands.session());
        return lock.isLocked() ? summary.withoutTarget() : summary;
    }
}
