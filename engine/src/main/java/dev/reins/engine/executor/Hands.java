package dev.reins.engine.executor;

import dev.reins.engine.prompt.Floor;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.seat.Seat;
import dev.reins.engine.seat.SeatEvents;
import dev.reins.engine.seat.WindowInfo;
import dev.reins.engine.session.Game;
import dev.reins.engine.session.Reason;
import dev.reins.engine.session.Session;
import dev.reins.engine.session.SessionView;
import dev.reins.engine.session.State;
import dev.reins.engine.settings.Gate;
import dev.reins.engine.settings.Profile;
import dev.reins.engine.settings.Safety;
import dev.reins.engine.shared.HaltCause;
import dev.reins.engine.shared.SharedState;
import dev.reins.engine.time.Futures;
import dev.reins.engine.time.Time;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongConsumer;
import java.util.function.Supplier;

/** The executor, as other threads reach it. Its futures complete on the reporter's thread, after the change is in force. */
public final class Hands implements Floor {
    private final InputExecutor executor;
    private final Session session;
    private final SharedState shared;

    public Hands(InputExecutor executor, SharedState shared) {
        this.executor = executor;
        this.shared = shared;
        session = executor.session;
    }

    public SessionView session() {
        return executor.view();
    }

    /** The same list until something changes. */
    public List<Held> held() {
        return executor.held();
    }

    public Ticket submit(Order order) {
        Ticket ticket = new Ticket();
        executor.post(nowNanos -> {
            try {
                if (!ticket.admitted().isDone()) {
                    executor.running.begin(order, ticket, nowNanos);
                }
            } catch (Refusal refusal) {
                ticket.admitted().completeExceptionally(refusal);
            }
        });
        return ticket;
    }

    /** Ends these jobs' input, all in one tick. */
    public void stop(Set<Long> jobs, String why) {
        executor.post(nowNanos ->
                executor.running.cut(order -> jobs.contains(order.holder().job()), why, nowNanos));
    }

    /** Keeps the mouse for a job that moves it several times, until {@link #freeMouse}. Fails with {@code input_conflict}. */
    public CompletableFuture<Void> reserveMouse(Holder holder) {
        CompletableFuture<Void> done = new CompletableFuture<>();
        executor.post(_ -> {
            try {
                executor.claims.reserveMouse(holder);
                executor.outbox.add(() -> done.complete(null));
            } catch (Refusal refusal) {
                executor.outbox.add(() -> done.completeExceptionally(refusal));
            }
        });
        return done;
    }

    public void freeMouse(long job) {
        executor.post(_ -> executor.claims.freeMouse(job));
    }

    /** Sets the halt flag from the calling thread, so that it holds even if the tick never runs again. */
    public void panic() {
        executor.alerts.halt(HaltCause.PANIC);
    }

    /** Completes once all that was asked before has been done. */
    public CompletableFuture<Void> caughtUp() {
        return command(_ -> {});
    }

    public void guardianChanged(boolean alive) {
        executor.alerts.guardianChanged(alive);
    }

    public boolean isGuarded() {
        return executor.alerts.isGuarded();
    }

    /** Cancelling the result calls it off, as for a resume. */
    public CompletableFuture<Void> arm(Game game) {
        return handover(
                Handovers.Kind.OWNERS_WORD,
                () -> {
                    Game current = session.game();
                    if (current != null && !current.isSameWindowAs(game)) {
                        session.pause(Reason.OWNER);
                    }
                    return game;
                },
                () -> {
                    game.seat().watch(game.windowId());
                    session.arm(game);
                });
    }

    /**
     * Moves the session to a window that has replaced its game's, if that game is still the one. It ends no pause, and no
     * halt but the one for the lost window. Input waits until the new window has the focus.
     */
    public CompletableFuture<Void> follow(Game game, WindowInfo successor, Profile profile) {
        return command(nowNanos -> {
            Game current = session.game();
            if (current != null && current.isSameWindowAs(game)) {
                session.pause(Reason.FOCUS_LOST);
                executor.releaseIfInterrupted(nowNanos);
                game.seat().watch(successor.window());
                shared.clearCause(HaltCause.TARGET_GONE);
                // Its gates may have been changed since the caller looked.
                Profile kept = current.profile().equals(game.profile()) ? profile : current.profile();
                session.follow(new Game(game.place(), successor, kept, game.windowId()));
            }
        });
    }

    public CompletableFuture<Void> resume() {
        return handover(Handovers.Kind.OWNERS_WORD, this::currentGame, session::resume);
    }

    /** Admits this job of the owner's, and no agent's input, until {@link #endManual}. */
    public CompletableFuture<Void> beginManual(long job) {
        return handover(Handovers.Kind.MANUAL, this::currentGame, () -> {
            if (session.holds(Reason.PROMPT)) {
                throw new Refusal(Code.NOT_ARMED, "A prompt is open. Answer it first.");
            }
            session.clear(Reason.FOCUS_LOST);
            session.beginManual(job);
        });
    }

    public void endManual(long job) {
        executor.post(nowNanos -> {
            executor.running.cut(order -> order.holder().job() == job, "Its job ended.", nowNanos);
            session.endManual(job);
        });
    }

    public CompletableFuture<Void> pause(Reason reason) {
        return command(_ -> {
            executor.handovers.callOff(
                    request -> request.kind() != Handovers.Kind.END_OF_PROMPT, "The session was paused first.");
            if (session.game() != null) {
                session.pause(reason);
            }
        });
    }

    public CompletableFuture<Void> disarm() {
        return command(_ -> {
            executor.handovers.callOff(_ -> true, "The session was disarmed first.");
            session.disarm();
        });
    }

    /** While it is set, nothing can give the controls to Reins. */
    public CompletableFuture<Void> setLocked(boolean locked) {
        return command(_ -> session.setLocked(locked));
    }

    /** Replaces the gates of the game's profile, if that game is still the one. Input that the old ones judged is cut short. */
    public CompletableFuture<Void> regate(Game game, List<Gate> gates) {
        return command(_ -> session.regate(game, gates));
    }

    public CompletableFuture<Void> setDryRun(boolean on) {
        return command(_ -> session.setDryRun(on));
    }

    @Override
    public boolean isShared() {
        Game game = session().game();
        return game != null && game.place().isDesktop();
    }

    @Override
    public CompletableFuture<Void> giveToPerson() {
        return command(_ -> {
            executor.handovers.callOff(
                    request -> request.kind() == Handovers.Kind.END_OF_PROMPT, "Another prompt opened.");
            session.openPrompt();
        });
    }

    @Override
    public CompletableFuture<Void> giveBack(boolean answered) {
        CompletableFuture<Void> done = new CompletableFuture<>();
        executor.post(nowNanos -> {
            session.closePrompt(answered);
            Game game = session.game();
            if (game != null && session.holds(Reason.PROMPT)) {
                executor.handovers.add(
                        new Handovers.Request(
                                Handovers.Kind.END_OF_PROMPT,
                                game,
                                shared.haltWord(),
                                () -> session.clear(Reason.PROMPT),
                                done),
                        nowNanos);
            } else {
                executor.outbox.add(() -> done.complete(null));
            }
        });
        return done;
    }

    /** What a seat's listener should report to. On a seat that is not the game's, only the hotkeys count. */
    public SeatEvents listenerFor(Seat seat, Safety safety, Time time) {
        return new SeatListener(seat, safety, time, executor, this::resumeByKeys);
    }

    private void resumeByKeys() {
        Futures.whenDone(
                handover(
                        Handovers.Kind.RESUME_KEYS,
                        () -> {
                            if (session.state() != State.PAUSED) {
                                throw session.view().notArmed();
                            }
                            return currentGame();
                        },
                        session::resume),
                () -> {});
    }

    private Game currentGame() {
        return session.view().requireGame();
    }

    private CompletableFuture<Void> handover(Handovers.Kind kind, Supplier<Game> prepare, Runnable change) {
        CompletableFuture<Void> done = new CompletableFuture<>();
        long haltWord = shared.haltWord();
        executor.post(nowNanos -> {
            try {
                executor.handovers.add(new Handovers.Request(kind, prepare.get(), haltWord, change, done), nowNanos);
            } catch (Refusal refusal) {
                executor.outbox.add(() -> done.completeExceptionally(refusal));
            }
        });
        return done;
    }

    private CompletableFuture<Void> command(LongConsumer change) {
        CompletableFuture<Void> done = new CompletableFuture<>();
        executor.post(nowNanos -> {
            try {
                change.accept(nowNanos);
            } catch (RuntimeException failure) {
                executor.outbox.addLast(() -> done.completeExceptionally(failure));
                throw failure;
            }
            executor.outbox.addLast(() -> done.complete(null));
        });
        return done;
    }
}
