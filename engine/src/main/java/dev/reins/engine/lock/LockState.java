package dev.reins.engine.lock;

import dev.reins.engine.action.Action;
import dev.reins.engine.action.Risk;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Whether the console is locked, and how the attempt to unlock it is going. */
public final class LockState {
    public static final String PROVIDER = "session-lock";

    /** Marks an action that shows and changes nothing of the owner's, and so goes on behind the lock. */
    public static final String WHILE_LOCKED = "while-locked";

    private volatile boolean locked;
    private volatile Auth auth = Auth.NONE;

    /**
     * The latest attempt. It never holds a credential, or the system's own words for a failure.
     *
     * @param error {@code authentication_failed}, {@code cancelled} or {@code unavailable}
     * @param retryAt the earliest next attempt, in milliseconds since the epoch
     */
    public record Auth(
            boolean verifying,
            @Nullable String error,
            @Nullable Challenge challenge,
            @Nullable Long retryAt) {
        public static final Auth NONE = new Auth(false, null, null, null);
    }

    /** A further question of the system's. */
    public record Challenge(UUID id, String question, ResponseKind response) {}

    public enum ResponseKind {
        SECRET,
        VISIBLE
    }

    public boolean isLocked() {
        return locked;
    }

    public Auth auth() {
        return auth;
    }

    public void setLocked(boolean now) {
        locked = now;
    }

    public void setAuth(Auth now) {
        auth = now;
    }

    /** Stopping works even behind the lock. */
    public boolean admits(Action action) {
        return !locked
                || action.risk() == Risk.STOP
                || action.provider().equals(PROVIDER)
                || action.tags().contains(WHILE_LOCKED);
    }

    public void requireUnlocked() {
        if (locked) {
            throw refusal();
        }
    }

    public static Refusal refusal() {
        return new Refusal(
                Code.SESSION_LOCKED, "The console is locked. Until its owner is back, you can only stop and release.");
    }
}
