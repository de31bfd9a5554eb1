package dev.reins.engine.executor;

import dev.reins.engine.seat.SeatException;
import dev.reins.engine.session.Game;
import dev.reins.engine.session.Session;
import dev.reins.engine.session.SessionView;
import dev.reins.engine.session.State;
import dev.reins.engine.settings.Settings;
import dev.reins.engine.shared.HaltCause;
import dev.reins.engine.shared.SharedState;
import dev.reins.engine.trace.Trace;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;

/** The tick. One thread calls {@link #tick} when it is due, and at once when it is woken. */
public final class InputExecutor {
    /** Often enough for the guardian to tell an idle core from a frozen one. */
    private static final long IDLE_PERIOD_NANOS = 40_000_000;

    private static final long SLOW_ANSWER_NANOS = 1_000_000;
    /** A distant display is always slow to answer. */
    private static final int MAX_FOCUS_RECHECKS = 2;

    private static final int MAX_COMMANDS_A_TICK = 32;
    private static final System.Logger LOG = System.getLogger("dev.reins.executor");

    final Session session = new Session();
    final Claims claims = new Claims();
    final Alerts alerts;
    final Outbox outbox;
    final Running running;
    final Handovers handovers;

    private final SharedState shared;
    private final LongSupplier clock;
    private final Listener listener;
    private final Runnable wake;
    private final Interlocks interlocks;
    private final Emitter emitter;
    private final long periodNanos;
    /** Bounded by its senders: each waits for its answer, or sends once for a job. */
    private final Queue<LongConsumer> commands = new ConcurrentLinkedQueue<>();

    private long interruptionsHandled;
    private long changesReported;
    private long focusAskedNanos;
    private boolean wasBusy;
    private volatile SessionView view = SessionView.IDLE;
    private volatile List<Held> held = List.of();

    /** Told on the reporter's thread. */
    public interface Listener {
        void sessionChanged(SessionView before, SessionView now);

        void panicked();
    }

    /**
     * Makes an idle executor.
     *
     * @param wake makes the tick thread tick now
     * @param reporter runs tasks in order, on another thread
     */
    public InputExecutor(
            Settings settings,
            SharedState shared,
            Trace trace,
            LongSupplier clock,
            Runnable wake,
            Executor reporter,
            Listener listener) {
        this.shared = shared;
        this.clock = clock;
        this.listener = listener;
        this.wake = wake;
        periodNanos = 1_000_000_000L / settings.tickHz();
        alerts = new Alerts(shared, wake);
        outbox = new Outbox(reporter);
        emitter = new Emitter(shared, trace);
        Stage stage = new Stage(emitter, new Pointer(session, emitter), claims, periodNanos);
        running = new Running(stage, new Admission(claims, settings.limits()), session, outbox);
        handovers = new Handovers(session, shared, alerts, outbox);
        Runnable panicked = listener::panicked;
        interlocks = new Interlocks(session, shared, alerts, settings.limits(), () -> outbox.addLast(panicked));
    }

    /** Returns when the next tick is due. */
    public long tick(long nowNanos) {
        wasBusy = !running.isEmpty();
        try {
            interlocks.readFlags(nowNanos);
            releaseIfInterrupted(nowNanos);
            readBack(nowNanos);
            checkFocus(nowNanos);
            obeyCommands(nowNanos);
            if (!running.isEmpty()) {
                checkFocusAgainIfLate();
            }
            long sendingNanos = sendingTime(nowNanos);
            running.advance(sendingNanos);
            reconcile(sendingNanos);
        } catch (RuntimeException failure) {
            recover(failure, nowNanos);
        }
        report();
        return nextDue(nowNanos);
    }

    /** Whether the latest tick had actions to run. */
    public boolean wasBusy() {
        return wasBusy;
    }

    SessionView view() {
        return view;
    }

    List<Held> held() {
        return held;
    }

    void post(LongConsumer command) {
        commands.add(command);
        wake.run();
    }

    private void obeyCommands(long nowNanos) {
        for (int i = 0; i < MAX_COMMANDS_A_TICK && !commands.isEmpty(); i++) {
            commands.remove().accept(nowNanos);
            releaseIfInterrupted(nowNanos);
        }
        if (!handovers.isEmpty()) {
            handovers.advance(nowNanos);
            releaseIfInterrupted(nowNanos);
            checkFocus(nowNanos);
        }
        wasBusy |= !running.isEmpty();
    }

    private void checkFocus(long nowNanos) {
        focusAskedNanos = nowNanos;
        interlocks.checkFocus();
        releaseIfInterrupted(nowNanos);
    }

    /** A collection, or a busy machine, can stop this thread for longer than an answer stays good. */
    private void checkFocusAgainIfLate() {
        for (int i = 0; i < MAX_FOCUS_RECHECKS && clock.getAsLong() - focusAskedNanos > SLOW_ANSWER_NANOS; i++) {
            checkFocus(clock.getAsLong());
        }
    }

    /** The one way back to neutral. Releases pass whatever the focus, and go out before anything else is done. */
    void releaseIfInterrupted(long nowNanos) {
        if (session.interruptions() != interruptionsHandled) {
            emitter.releaseAll(nowNanos);
            interruptionsHandled = session.interruptions();
            Game game = session.game();
            emitter.sendTo(game == null || session.dryRun() ? null : game.seat().sink());
            if (shared.target() == 0) {
                interlocks.countStallFrom(clock.getAsLong());
            }
            shared.setTarget(game == null ? 0 : game.windowId());
            if (!running.isEmpty()) {
                String why = session.state() == State.ARMED
                        ? "The session was set up anew."
                        : session.view().describe();
                running.cut(order -> !order.onlyReleases(), why, nowNanos);
            }
        }
    }

    /** The usual wait for the display delays a press and its release alike. A long one would be cut out of the press. */
    private long sendingTime(long beganNanos) {
        long nowNanos = clock.getAsLong();
        return nowNanos - beganNanos > SLOW_ANSWER_NANOS ? nowNanos : beganNanos;
    }

    /** Before the focus is asked for, or keys that the guardian released as it left would seem lost, and go down again. */
    private void readBack(long nowNanos) {
        Game game = session.game();
        if (game != null) {
            emitter.readBack(game.seat().probe(), nowNanos);
        }
    }

    private void reconcile(long nowNanos) {
        if (emitter.wouldAct(claims.desired())) {
            running.endHoldsOfRaisedButtons(nowNanos);
            checkFocusAgainIfLate();
        }
        emitter.reach(claims.desired(), nowNanos);
    }

    private void recover(RuntimeException failure, long nowNanos) {
        if (failure instanceof SeatException) {
            outbox.addLast(() -> LOG.log(System.Logger.Level.INFO, "The session halted: {0}", failure.getMessage()));
            interlocks.halt(HaltCause.TARGET_GONE);
        } else {
            outbox.addLast(() -> LOG.log(System.Logger.Level.ERROR, "The tick failed, so the session halted", failure));
            interlocks.halt(HaltCause.FAULT);
        }
        running.cut(_ -> true, session.view().describe(), nowNanos);
        try {
            emitter.releaseAll(nowNanos);
        } catch (RuntimeException again) {
            failure.addSuppressed(again);
            emitter.giveUp();
        }
    }

    private void report() {
        if (claims.changes() != changesReported) {
            changesReported = claims.changes();
            held = claims.snapshot();
        }
        SessionView before = view;
        SessionView now = session.view();
        if (!Objects.equals(now, before)) {
            view = now;
            outbox.addFirst(() -> listener.sessionChanged(before, now));
        }
        running.admitNewcomers();
        outbox.send();
    }

    private long nextDue(long nowNanos) {
        boolean unseenHalt = shared.isHalted() && session.state() != State.HALTED;
        if (!commands.isEmpty() || unseenHalt) {
            return nowNanos;
        }
        if (running.isEmpty() && handovers.isEmpty() && emitter.holdsNothing()) {
            return nowNanos + IDLE_PERIOD_NANOS;
        }
        return Math.min(running.dueNanos(), nowNanos + periodNanos);
    }
}
