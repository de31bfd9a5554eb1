package dev.reins.engine.provider.lock;

import dev.reins.engine.action.Action;
import dev.reins.engine.action.ActionBuilder;
import dev.reins.engine.action.Arguments;
import dev.reins.engine.action.Job;
import dev.reins.engine.action.Param;
import dev.reins.engine.action.Params;
import dev.reins.engine.action.Risk;
import dev.reins.engine.action.Secret;
import dev.reins.engine.broker.Jobs;
import dev.reins.engine.catalogue.Provider;
import dev.reins.engine.executor.Hands;
import dev.reins.engine.journal.Happening;
import dev.reins.engine.journal.Journal;
import dev.reins.engine.lock.LockState;
import dev.reins.engine.lock.LockStore;
import dev.reins.engine.lock.PasswordCheck;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.time.Futures;
import dev.reins.engine.time.Signal;
import dev.reins.engine.time.Time;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Locking, and the steps of unlocking. Each is offered only while it makes sense, and only to the owner. */
public final class LockProvider implements Provider {
    private static final System.Logger LOG = System.getLogger("dev.reins.lock");
    private static final Duration PAUSE_WAIT = Duration.ofSeconds(1);
    private static final int LONGEST_DELAY_DOUBLINGS = 8;
    private static final Param<Secret> PASSWORD = Params.secret("password", "The password of the user who runs Reins.");
    private static final Param<String> CHALLENGE =
            Params.text("challenge", "The id in chrome.lock_auth.challenge.", 64);
    private static final Param<Secret> RESPONSE = Params.secret("response", "The answer to its question.");

    private final Parts parts;
    private final LockState state;
    private final List<Action> whileUnlocked;
    private final List<Action> whileLocked;
    private @Nullable Attempt attempt;
    private int failures;
    private long retryNanos;

    public record Parts(
            LockState state,
            LockStore store,
            PasswordCheck passwords,
            Hands hands,
            Jobs jobs,
            Journal journal,
            Signal changes,
            Time time,
            Executor workers,
            Supplier<UUID> ids) {}

    public LockProvider(Parts parts) {
        this.parts = parts;
        state = parts.state();
        whileUnlocked = List.of(declare("lock", "Lock the console", Risk.STOP)
                .help(
                        "Pauses the session and hides everything, until the user's password is given. It outlasts a restart.")
                .answers((_, _) -> lock()));
        whileLocked = List.of(
                declare("unlock", "Unlock", Risk.PRIVILEGED)
                        .params(PASSWORD)
                        .help(
                                "Starts the system's check of the password. Success here says only that; chrome.lock_auth in the state has the outcome. The session stays paused.")
                        .answers((arguments, _) -> begin(arguments.get(PASSWORD))),
                declare("respond-challenge", "Answer a challenge", Risk.PRIVILEGED)
                        .params(CHALLENGE, RESPONSE)
                        .help("Answers a further question of the system's, such as for a one-time code.")
                        .answers((arguments, _) -> respond(arguments)),
                declare("cancel-authentication", "Stop unlocking", Risk.STOP)
                        .help("Gives the attempt up. Nothing that it goes on to find can unlock.")
                        .answers((_, _) -> cancel()));
        retryNanos = parts.time().nanos();
        parts.store().load().ifPresent(failed -> {
            failures = failed;
            engage();
            delayNextAttempt(null);
        });
    }

    @Override
    public String name() {
        return LockState.PROVIDER;
    }

    @Override
    public List<Action> actions() {
        return state.isLocked() ? whileLocked : whileUnlocked;
    }

    private static ActionBuilder declare(String operation, String title, Risk risk) {
        return Action.declare(LockState.PROVIDER, operation + "@" + LockState.PROVIDER, title)
                .risk(risk);
    }

    private synchronized Object lock() {
        if (!state.isLocked()) {
            engage();
            parts.jobs()
                    .cancel(
                            other -> !state.admits(other.action())
                                    && !other.update().isFinal(),
                            "The console was locked.");
            parts.journal().add(new Happening.Notice(null, "lock", "The console was locked."));
            // Last, so that a disk that fails leaves it locked, and says that this will not outlast a restart.
            parts.store().saveLocked(0);
        }
        return Job.DONE;
    }

    private void engage() {
        state.setLocked(true);
        Futures.await(parts.hands().setLocked(true), PAUSE_WAIT);
        parts.changes().raise();
    }

    private synchronized Object begin(Secret password) {
        if (!state.isLocked()) {
            throw new Refusal(Code.ACTION_UNAVAILABLE, "The console is unlocked already.");
        }
        if (attempt != null) {
            throw new Refusal(Code.BUSY, "A password is being checked. Wait for the outcome, or cancel it.");
        }
        long earlyNanos = retryNanos - parts.time().nanos();
        if (earlyNanos > 0) {
            throw new Refusal(
                    Code.RATE_LIMITED,
                    "The last attempt failed. Try again in " + Math.ceilDiv(earlyNanos, 1_000_000_000) + " s.");
        }
        // Counted before it is made, so that killing Reins gains no attempts.
        failures++;
        keep(() -> parts.store().saveLocked(failures));
        Attempt begun =
                new Attempt(password, parts.ids(), challenge -> show(new LockState.Auth(true, null, challenge, null)));
        attempt = begun;
        show(new LockState.Auth(true, null, null, null));
        Futures.then(
                CompletableFuture.supplyAsync(() -> parts.passwords().verify(begun), parts.workers()),
                passed -> conclude(begun, passed ? null : "authentication_failed"),
                failure -> {
                    LOG.log(System.Logger.Level.ERROR, "The password could not be checked", failure);
                    conclude(begun, "unavailable");
                });
        return Job.DONE;
    }

    private synchronized Object respond(Arguments arguments) {
        if (attempt == null || !attempt.respond(arguments.get(CHALLENGE), arguments.get(RESPONSE))) {
            throw new Refusal(
                    Code.INVALID_ARGUMENTS, "challenge is not the open one. Read chrome.lock_auth in the state again.");
        }
        return Job.DONE;
    }

    private synchronized Object cancel() {
        if (attempt != null) {
            attempt.cancel();
        }
        return Job.DONE;
    }

    private synchronized void conclude(Attempt ended, @Nullable String error) {
        attempt = null;
        if (error != null || ended.isCancelled()) {
            delayNextAttempt(ended.isCancelled() ? "cancelled" : error);
            return;
        }
        failures = 0;
        keep(parts.store()::saveUnlocked);
        Futures.await(parts.hands().setLocked(false), PAUSE_WAIT);
        state.setLocked(false);
        show(LockState.Auth.NONE);
        parts.journal().add(new Happening.Notice(null, "lock", "The console was unlocked."));
    }

    /** A second after the first failure, doubling to about four minutes. */
    private void delayNextAttempt(@Nullable String error) {
        if (failures > 0) {
            retryNanos = parts.time().nanos()
                    + Duration.ofSeconds(1L << Math.min(failures - 1, LONGEST_DELAY_DOUBLINGS))
                            .toNanos();
            show(new LockState.Auth(false, error, null, parts.time().epochMillisAt(retryNanos)));
        }
    }

    private void show(LockState.Auth auth) {
        state.setAuth(auth);
        parts.changes().raise();
    }

    /** A full disk must not lock the owner out. */
    private static void keep(Runnable write) {
        try {
            write.run();
        } catch (Refusal failure) {
            LOG.log(System.Logger.Level.WARNING, failure.getMessage());
        }
    }
}
