package dev.reins.engine.executor;

import dev.reins.engine.session.Game;
import dev.reins.engine.session.Reason;
import dev.reins.engine.session.Session;
import dev.reins.engine.settings.Limits;
import dev.reins.engine.shared.HaltCause;
import dev.reins.engine.shared.SharedState;
import java.time.Duration;

/** Turns the halt flag, the clock, a person's input and the focus into the session's reasons. */
final class Interlocks {
    private final Session session;
    private final SharedState shared;
    private final Alerts alerts;
    private final long budgetNanos;
    private final Runnable onPanic;
    private long lastTickNanos;
    private long seenHaltWord;

    Interlocks(Session session, SharedState shared, Alerts alerts, Limits limits, Runnable onPanic) {
        this.session = session;
        this.shared = shared;
        this.alerts = alerts;
        this.onPanic = onPanic;
        budgetNanos = Duration.ofMinutes(limits.sessionMinutes()).toNanos();
    }

    /** All that can be known without asking the display. */
    void readFlags(long nowNanos) {
        shared.beat();
        alerts.noteHalt(shared.haltWord(), nowNanos);
        session.advanceTo(nowNanos);
        boolean personActed = alerts.takePersonActed();
        boolean focusLost = alerts.takeFocusLost();
        Game game = session.game();
        if (game != null) {
            if (nowNanos - lastTickNanos > SharedState.STALL_NANOS) {
                raise(HaltCause.STALL);
            }
            if (session.armedNanos() >= budgetNanos) {
                raise(HaltCause.BUDGET);
            }
            if (personActed) {
                session.personActed();
            }
            if (focusLost) {
                session.pause(Reason.FOCUS_LOST);
            }
        }
        lastTickNanos = nowNanos;
        readHalt();
    }

    /** The tick that first arms runs cold code, and until it has armed there is nothing that a stall could leave held. */
    void countStallFrom(long nowNanos) {
        lastTickNanos = nowNanos;
    }

    void checkFocus() {
        Game game = session.game();
        if (game != null && !session.holds(Reason.TARGET_GONE)) {
            switch (alerts.focusOf(game)) {
                case HELD -> session.clear(Reason.FOCUS_LOST);
                case ELSEWHERE -> session.pause(Reason.FOCUS_LOST);
                case WINDOW_GONE -> halt(HaltCause.TARGET_GONE);
            }
        }
    }

    void halt(HaltCause cause) {
        raise(cause);
        readHalt();
    }

    /** Raising a cause that stands would call off a resume that is on its way. */
    private void raise(HaltCause cause) {
        if (!cause.isIn(shared.haltWord())) {
            shared.halt(cause);
        }
    }

    private void readHalt() {
        long word = shared.haltWord();
        if (SharedState.panickedBetween(seenHaltWord, word)) {
            onPanic.run();
        }
        seenHaltWord = word;
        if (SharedState.isHalted(word)) {
            if (session.game() == null) {
                shared.clearHalt(word);
            } else {
                session.haltFor(word);
            }
        }
    }
}
