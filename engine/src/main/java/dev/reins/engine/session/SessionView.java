package dev.reins.engine.session;

import dev.reins.engine.json.Json;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The session at one moment.
 *
 * @param reasons all that hold, the hardest to leave first
 * @param interruptions grows whenever input is cut short, even by a pause too brief to be seen
 * @param disarms grows with each disarm, even of an idle session
 * @param armedNanos time spent armed, up to {@code asOfNanos}
 * @param takenOver whether the supervisor is playing through "Take control"
 * @param takeoverNanos when that last began
 */
public record SessionView(
        State state,
        List<Reason> reasons,
        @Nullable Game game,
        boolean dryRun,
        long interruptions,
        long disarms,
        long armedNanos,
        long asOfNanos,
        boolean takenOver,
        long takeoverNanos) {
    static final long NEVER = Long.MIN_VALUE;

    public static final SessionView IDLE =
            new SessionView(State.IDLE, List.of(), null, false, 0, 0, 0, 0, false, NEVER);

    public @Nullable Reason reason() {
        return state == State.PAUSED || state == State.HALTED ? reasons.getFirst() : null;
    }

    /** Whether the session of the earlier view is over, and with it whatever was allowed for it. */
    public boolean ends(SessionView earlier) {
        return disarms != earlier.disarms || (game != null && earlier.game != null && !game.continues(earlier.game));
    }

    /** What was used of the session's budget. */
    public long armedNanosAt(long nowNanos) {
        return armedNanos + (state == State.ARMED ? nowNanos - asOfNanos : 0);
    }

    /** While so, the screen is the person's own business. */
    public boolean personHasControls() {
        return game != null && (takenOver || reasons.contains(Reason.HUMAN_INPUT));
    }

    /** Whether the supervisor has played since a frame was captured, which makes it out of date. */
    public boolean predatesTakeover(long capturedNanos) {
        return capturedNanos < takeoverNanos;
    }

    /** The game, or else the refusal for input with none. */
    public Game requireGame() {
        if (game == null) {
            throw notArmed();
        }
        return game;
    }

    /** A sentence, such as "The session is paused (focus_lost): the game's window lost the focus." */
    public String describe() {
        Reason reason = reason();
        String why = switch (state) {
            case IDLE -> ": no game has been armed.";
            case MANUAL -> ": the owner has the controls.";
            default -> reason == null ? "." : " (" + Json.word(reason) + "): " + reason.explanation() + ".";
        };
        return "The session is " + Json.word(state) + why;
    }

    public Refusal notArmed() {
        return new Refusal(
                Code.NOT_ARMED,
                describe()
                        + " Nothing was sent. Invoke wait_armed from the session provider, then look again before you act.");
    }
}
