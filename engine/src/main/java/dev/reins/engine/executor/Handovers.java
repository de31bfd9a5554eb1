package dev.reins.engine.executor;

import dev.reins.engine.action.Interruption;
import dev.reins.engine.input.InputSet;
import dev.reins.engine.input.Modifier;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.seat.SeatException;
import dev.reins.engine.seat.SeatProbe;
import dev.reins.engine.session.Game;
import dev.reins.engine.session.Reason;
import dev.reins.engine.session.Session;
import dev.reins.engine.session.State;
import dev.reins.engine.shared.SharedState;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;

/**
 * Changes that give the controls to Reins. Each waits until a guardian stands by, the person has let go, and the game
 * has been given the focus.
 */
final class Handovers {
    private static final long STILL_NANOS = 300_000_000;
    private static final long FOCUS_WAIT_NANOS = 1_000_000_000;
    private static final long PATIENCE_NANOS = 15_000_000_000L;

    private final Session session;
    private final SharedState shared;
    private final Alerts alerts;
    private final Outbox outbox;
    private final List<Pending> pending = new ArrayList<>();
    private final InputSet down = new InputSet();

    enum Kind {
        /** An arm or the owner's resume, which also end a halt. */
        OWNERS_WORD,
        RESUME_KEYS,
        MANUAL,
        /** It never gives up, since nothing else ends that pause. */
        END_OF_PROMPT
    }

    /** {@code haltWord} is the flag as it stood when the change was asked for. */
    record Request(Kind kind, Game game, long haltWord, Runnable change, CompletableFuture<Void> done) {}

    private static final class Pending {
        final Request request;
        final long askedNanos;
        boolean focusGiven;
        long focusGivenNanos;

        Pending(Request request, long askedNanos) {
            this.request = request;
            this.askedNanos = askedNanos;
        }
    }

    Handovers(Session session, SharedState shared, Alerts alerts, Outbox outbox) {
        this.session = session;
        this.shared = shared;
        this.alerts = alerts;
        this.outbox = outbox;
    }

    boolean isEmpty() {
        return pending.isEmpty();
    }

    void add(Request request, long nowNanos) {
        pending.add(new Pending(request, nowNanos));
    }

    void callOff(Predicate<Request> which, String why) {
        for (Pending one : List.copyOf(pending)) {
            if (which.test(one.request)) {
                fail(one, new Interruption(why));
            }
        }
    }

    void advance(long nowNanos) {
        if (!pending.isEmpty()) {
            for (Pending one : List.copyOf(pending)) {
                try {
                    if (isReady(one, nowNanos)) {
                        complete(one);
                    }
                } catch (Refusal | Interruption | SeatException failure) {
                    fail(one, failure);
                }
            }
        }
    }

    private boolean isReady(Pending one, long nowNanos) {
        Request request = one.request;
        if (request.kind() == Kind.END_OF_PROMPT && needsPersonAnyway()) {
            return true;
        }
        requireStillWanted(request);
        SeatProbe.Focus focus = alerts.focusOf(request.game());
        Game armed = session.game();
        if (focus == SeatProbe.Focus.WINDOW_GONE
                && (armed == null || !armed.seat().equals(request.game().seat()))) {
            // Nobody asks a seat that is not armed, so that may be old news of another window that had this id.
            focus = alerts.focusOf(request.game());
        }
        if (focus == SeatProbe.Focus.WINDOW_GONE) {
            throw new Refusal(Code.ACTION_UNAVAILABLE, "The game's window is gone. Arm another.");
        }
        if (!alerts.isGuarded() || !isStill(request.game(), nowNanos)) {
            one.focusGiven = false;
            if (request.kind() != Kind.END_OF_PROMPT && nowNanos - one.askedNanos > PATIENCE_NANOS) {
                throw new Refusal(
                        Code.ACTION_UNAVAILABLE,
                        alerts.isGuarded()
                                ? "The keyboard and mouse never came to rest. Try again, and let go of them."
                                : "The guardian is not running, and Reins sends no input without it. See the log.");
            }
            return false;
        }
        // A dialog keeps the focus until it has been answered.
        if (session.holds(Reason.PROMPT) && request.kind() != Kind.END_OF_PROMPT) {
            return true;
        }
        // Even to a game that has it: a focus that only follows the pointer would leave with the first look.
        if (!one.focusGiven) {
            one.focusGiven = true;
            one.focusGivenNanos = nowNanos;
            request.game().seat().probe().giveFocus(request.game().windowId());
        }
        return focus == SeatProbe.Focus.HELD || nowNanos - one.focusGivenNanos > FOCUS_WAIT_NANOS;
    }

    private boolean needsPersonAnyway() {
        return session.game() == null || session.view().reasons().stream().anyMatch(reason -> !reason.passesByItself());
    }

    private void requireStillWanted(Request request) {
        if (session.isLocked()) {
            throw new Interruption("The console was locked first.");
        }
        if (request.done().isCancelled()) {
            throw new Interruption("It was called off.");
        }
        if (request.kind() != Kind.END_OF_PROMPT && SharedState.raisedBetween(request.haltWord(), shared.haltWord())) {
            throw new Interruption("A halt came before it took effect.");
        }
        if (request.kind() != Kind.OWNERS_WORD && session.state() == State.HALTED) {
            throw session.view().notArmed();
        }
    }

    /** A modifier that a person keeps down would combine with the agent's keys. */
    private boolean isStill(Game game, long nowNanos) {
        if (!game.place().isDesktop()) {
            return true;
        }
        if (nowNanos - alerts.lastTouchNanos() < STILL_NANOS) {
            return false;
        }
        if (session.state() == State.ARMED || session.state() == State.MANUAL) {
            return true;
        }
        game.seat().probe().readDown(down);
        return down.toList().stream().noneMatch(Modifier::isModifier);
    }

    private void complete(Pending one) {
        Request request = one.request;
        if (request.kind() == Kind.OWNERS_WORD) {
            long word = shared.haltWord();
            if (SharedState.raisedBetween(request.haltWord(), word) || !shared.clearHalt(word)) {
                return;
            }
        }
        request.change().run();
        pending.remove(one);
        // The focus has just been asked about, so a loss that was reported before is old news.
        if (one.focusGiven) {
            alerts.takeFocusLost();
        }
        outbox.add(() -> request.done().complete(null));
    }

    private void fail(Pending one, RuntimeException failure) {
        pending.remove(one);
        if (one.request.kind() == Kind.END_OF_PROMPT) {
            session.clear(Reason.PROMPT);
        }
        outbox.add(() -> one.request.done().completeExceptionally(failure));
    }
}
