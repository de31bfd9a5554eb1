package dev.reins.app.console.lock;

import dev.reins.app.console.core.Call;
import dev.reins.app.console.core.Words;
import dev.reins.engine.lock.LockState;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;

/**
 * What the lock screen asks for and says.
 *
 * @param question names the one field
 * @param ready whether an answer can be given just now
 */
record LockModel(
        String question, boolean secret, boolean ready, boolean verifying, String status, Optional<UUID> challenge) {
    static LockModel of(LockState.Auth auth, long epochMillis) {
        LockState.Challenge challenge = auth.challenge();
        if (challenge != null) {
            return new LockModel(
                    Words.line(challenge.question()),
                    challenge.response() == LockState.ResponseKind.SECRET,
                    true,
                    true,
                    "",
                    Optional.of(challenge.id()));
        }
        long waitSeconds = auth.retryAt() == null ? 0 : Math.max(0, Math.ceilDiv(auth.retryAt() - epochMillis, 1000));
        String failure = switch (Objects.requireNonNullElse(auth.error(), "")) {
            case "authentication_failed" -> "That was not accepted.";
            case "unavailable" -> "The system could not check it. Reins's log has the details.";
            default -> "";
        };
        String status = auth.verifying()
                ? "Checking…"
                : (failure + (waitSeconds > 0 ? " Try again in " + waitSeconds + " s." : "")).strip();
        return new LockModel(
                "Your login password",
                true,
                !auth.verifying() && waitSeconds == 0,
                auth.verifying(),
                status,
                Optional.empty());
    }

    Call callFor(String typed) {
        return challenge
                .map(id -> call("respond-challenge")
                        .with("challenge", id.toString())
                        .with("response", typed))
                .orElseGet(() -> call("unlock").with("password", typed));
    }

    static Call call(String operation) {
        return Call.of(LockState.PROVIDER, operation + "@" + LockState.PROVIDER);
    }
}
