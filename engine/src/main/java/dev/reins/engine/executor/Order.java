package dev.reins.engine.executor;

import dev.reins.engine.session.Game;
import java.util.List;

/** What a job asks the executor to do: one cue for a lone action, or a sequence's in order of time. */
public record Order(Holder holder, Game game, List<Cue> cues, Judge judge) {
    /** Whether the cues are one release, to be made now, which every state of the session admits. */
    public static boolean onlyReleases(List<Cue> cues) {
        return cues.size() == 1
                && cues.getFirst().atNanos() == 0
                && cues.getFirst().script().onlyReleases();
    }

    boolean onlyReleases() {
        return onlyReleases(cues);
    }
}
