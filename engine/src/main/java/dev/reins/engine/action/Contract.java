package dev.reins.engine.action;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a caller can count on when invoking an action.
 *
 * @param unavailableBecause the refusal that a call would get just now
 * @param result what a success returns, in words
 */
public record Contract(
        Availability availability,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String unavailableBecause,
        String permission,
        Risk risk,
        Confirmation confirmation,
        Execution execution,
        String result,
        List<String> tags) {

    public enum Availability {
        AVAILABLE,
        UNAVAILABLE
    }

    public record Confirmation(
            Confirmation.Mode mode,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String phrase) {
        public enum Mode {
            NONE,
            CONFIRM,
            PHRASE
        }
    }

    public record Execution(Execution.Mode mode, boolean cancellable) {
        public enum Mode {
            IMMEDIATE,
            BACKGROUND
        }
    }

    Contract unavailable(String because) {
        return new Contract(Availability.UNAVAILABLE, because, permission, risk, confirmation, execution, result, tags);
    }
}
