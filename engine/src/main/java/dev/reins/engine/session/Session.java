package dev.reins.engine.session;

import dev.reins.engine.settings.Gate;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The session's state, which only the tick thread changes. */
public final class Session {
    private static final Reason[] REASONS = Reason.values();

    private final Set<Reason> reasons = EnumSet.noneOf(Reason.class);
    private final Set<Long> manualJobs = new HashSet<>();
    private @Nullable Game game;
    private boolean dryRun;
    private boolean halted;
    private boolean promptOpen;
    private boolean touchedDuringPrompt;
    private boolean unfocusedBeforePrompt;
    private boolean locked;
    private long interruptions;
    private long disarms;
    private long takeoverJob;
    private long takeoverNanos = SessionView.NEVER;
    private long armedNanos;
    private long nowNanos;
    private @Nullable SessionView view;

    public State state() {
        if (game == null) {
            return State.IDLE;
        }
        if (halted) {
            return State.HALTED;
        }
        if (!manualJobs.isEmpty()) {
            return State.MANUAL;
        }
        return reasons.isEmpty() ? State.ARMED : State.PAUSED;
    }

    /** The same object until something changes. */
    public SessionView view() {
        if (view == null) {
            view = new SessionView(
                    state(),
                    List.copyOf(reasons),
                    game,
                    dryRun,
                    interruptions,
                    disarms,
                    armedNanos,
                    nowNanos,
                    manualJobs.contains(takeoverJob),
                    takeoverNanos);
        }
        return view;
    }

    public @Nullable Game game() {
        return game;
    }

    public boolean dryRun() {
        return dryRun;
    }

    public boolean holds(Reason reason) {
        return reasons.contains(reason);
    }

    public long interruptions() {
        return interruptions;
    }

    public long armedNanos() {
        return armedNanos;
    }

    public boolean admits(boolean isOwner, long job) {
        return isOwner ? state() == State.MANUAL && manualJobs.contains(job) : state() == State.ARMED;
    }

    public void advanceTo(long nanos) {
        if (state() == State.ARMED) {
            armedNanos += nanos - nowNanos;
        }
        nowNanos = nanos;
    }

    public void arm(Game target) {
        game = target;
        armedNanos = 0;
        resume();
        clear(Reason.FOCUS_LOST);
        clear(Reason.PROMPT);
        if (promptOpen) {
            openPrompt();
        }
        interrupt();
    }

    /** Moves to the window that replaced the game's. Whatever else pauses or halts the session stays, as does its budget. */
    public void follow(Game successor) {
        game = successor;
        reasons.remove(Reason.TARGET_GONE);
        halted = reasons.stream().anyMatch(Reason::isHalt);
        interrupt();
    }

    public void disarm() {
        disarms++;
        game = null;
        armedNanos = 0;
        reasons.clear();
        halted = false;
        interrupt();
    }

    /** Ends every pause and halt that waits for a person. */
    public void resume() {
        if (holds(Reason.BUDGET)) {
            armedNanos = 0;
        }
        reasons.removeIf(reason -> !reason.passesByItself());
        halted = false;
        view = null;
    }

    /** Also ends the owner's own input, even when the reason held already. */
    public void pause(Reason reason) {
        if (reasons.add(reason) || !manualJobs.isEmpty()) {
            interrupt();
        }
    }

    public void clear(Reason reason) {
        if (reasons.remove(reason)) {
            view = null;
        }
    }

    public void haltFor(long haltWord) {
        for (Reason reason : REASONS) {
            if (reason.isIn(haltWord)) {
                halted = true;
                pause(reason);
            }
        }
    }

    /** A person may need the controls to answer a prompt, so whether that was why is judged when it closes. */
    public void personActed() {
        if (holds(Reason.PROMPT)) {
            touchedDuringPrompt = true;
        } else {
            pause(Reason.HUMAN_INPUT);
        }
    }

    /** On the desktop an open prompt pauses. */
    public void openPrompt() {
        promptOpen = true;
        if (game != null && game.place().isDesktop() && !holds(Reason.PROMPT)) {
            touchedDuringPrompt = false;
            unfocusedBeforePrompt = holds(Reason.FOCUS_LOST);
            pause(Reason.PROMPT);
        }
    }

    /**
     * Leaves the prompt's pause for the hand-back to end. An agent can open and withdraw a prompt at will, so one that
     * nobody answered excuses no touch, and brings back no focus that the game had lost already.
     */
    public void closePrompt(boolean answered) {
        promptOpen = false;
        if (!answered && holds(Reason.PROMPT)) {
            if (touchedDuringPrompt) {
                pause(Reason.HUMAN_INPUT);
            }
            if (unfocusedBeforePrompt) {
                clear(Reason.PROMPT);
            }
        }
        touchedDuringPrompt = false;
        unfocusedBeforePrompt = false;
    }

    /** Unlocking leaves the pause, for a resume to end. */
    public void setLocked(boolean now) {
        locked = now;
        if (locked && game != null) {
            pause(Reason.LOCKED);
        }
    }

    public boolean isLocked() {
        return locked;
    }

    public void beginManual(long job) {
        if (manualJobs.isEmpty()) {
            interrupt();
        }
        manualJobs.add(job);
    }

    /** A person plays through this manual job. */
    public void takeOver(long job) {
        takeoverJob = job;
        takeoverNanos = nowNanos;
        view = null;
    }

    public void endManual(long job) {
        if (manualJobs.remove(job)) {
            view = null;
        }
    }

    public void regate(Game target, List<Gate> gates) {
        if (game != null && game.isSameWindowAs(target)) {
            game = new Game(game.place(), game.window(), game.profile().withGates(gates), game.followedFrom());
            interrupt();
        }
    }

    public void setDryRun(boolean on) {
        if (dryRun != on) {
            dryRun = on;
            interrupt();
        }
    }

    private void interrupt() {
        manualJobs.clear();
        interruptions++;
        view = null;
    }
}
