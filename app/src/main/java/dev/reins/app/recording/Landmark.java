package dev.reins.app.recording;

import dev.reins.engine.journal.Happening;
import java.util.Optional;

/** What a reviewer jumps to. */
public enum Landmark {
    /** A call that was refused, or a job that failed. */
    REFUSAL,
    /** A pause or a halt. */
    PAUSE;

    static Optional<Landmark> of(Happening happening) {
        return switch (happening) {
            case Happening.Refused _ -> Optional.of(REFUSAL);
            case Happening.Ended ended when ended.code() != null -> Optional.of(REFUSAL);
            case Happening.SessionChanged changed when changed.reason() != null -> Optional.of(PAUSE);
            default -> Optional.empty();
        };
    }
}
