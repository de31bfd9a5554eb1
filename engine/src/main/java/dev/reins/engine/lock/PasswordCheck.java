package dev.reins.engine.lock;

import java.util.Optional;

/** The port to the system's own check of the user who runs Reins. */
@FunctionalInterface
public interface PasswordCheck {
    /** Answers the system's questions. Empty gives up. */
    @FunctionalInterface
    interface Conversation {
        Optional<String> ask(String question, boolean secret);
    }

    /** Blocks until the system has decided. The first secret question is for the password. */
    boolean verify(Conversation conversation);
}
