package dev.reins.engine.session;

import dev.reins.engine.shared.HaltCause;
import org.jspecify.annotations.Nullable;

/** Why the session is halted or paused, from the hardest to leave to the easiest. */
public enum Reason {
    TARGET_GONE(HaltCause.TARGET_GONE, "the game's window is gone"),
    GUARDIAN_LOST(HaltCause.GUARDIAN_LOST, "the guardian process was lost"),
    FAULT(HaltCause.FAULT, "Reins had a fault"),
    BUDGET(HaltCause.BUDGET, "the session's time is used up"),
    PANIC(HaltCause.PANIC, "someone called a panic"),
    STALL(HaltCause.STALL, "Reins stalled"),
    LOCKED(null, "the console was locked"),
    ABORTED(null, "an agent aborted"),
    OWNER(null, "the owner paused it"),
    HUMAN_INPUT(null, "a person touched the controls"),
    PROMPT(null, "a person is being asked a question"),
    FOCUS_LOST(null, "the game's window lost the focus");

    private final @Nullable HaltCause haltCause;
    private final String explanation;

    Reason(@Nullable HaltCause haltCause, String explanation) {
        this.haltCause = haltCause;
        this.explanation = explanation;
    }

    public boolean isHalt() {
        return haltCause != null;
    }

    /** Whether it ends with no resume from a person. */
    public boolean passesByItself() {
        return this == PROMPT || this == FOCUS_LOST;
    }

    /** Completes "because …". */
    public String explanation() {
        return explanation;
    }

    boolean isIn(long haltWord) {
        return haltCause != null && haltCause.isIn(haltWord);
    }
}
