package dev.reins.engine.prompt;

import dev.reins.engine.geometry.Point;
import dev.reins.engine.grounding.Scene;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.settings.Capability;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a prompt asks. */
public sealed interface Question {
    /** The provider whose actions answer it. */
    String provider();

    List<Answer> answers();

    /** The code that the agent gets for a no, or for no answer. */
    Code refusalCode();

    /** Completes "The agent asks to …". */
    String text();

    record UseCapability(Capability capability) implements Question {
        public static final String PROVIDER = "permission-prompts";

        @Override
        public String provider() {
            return PROVIDER;
        }

        @Override
        public List<Answer> answers() {
            return List.of(
                    Answer.ALLOW_ONCE, Answer.ALLOW_SESSION, Answer.ALLOW_ALWAYS, Answer.DENY, Answer.DENY_ALWAYS);
        }

        @Override
        public Code refusalCode() {
            return Code.PERMISSION_DENIED;
        }

        @Override
        public String text() {
            return capability.meaning();
        }
    }

    /**
     * Whether one action may pass a gate.
     *
     * @param deed what would be done, such as "press KeyG"
     * @param point where in the scene, for a pointer's deed
     */
    record PassGate(
            String gate,
            String deed,
            @Nullable Point point,
            @Nullable Scene scene) implements Question {
        public static final String PROVIDER = "confirmations";

        @Override
        public String provider() {
            return PROVIDER;
        }

        @Override
        public List<Answer> answers() {
            return List.of(Answer.APPROVE, Answer.REJECT);
        }

        @Override
        public Code refusalCode() {
            return Code.CONFIRMATION_REJECTED;
        }

        @Override
        public String text() {
            return deed + ", which the gate \"" + gate + "\" guards";
        }
    }
}
