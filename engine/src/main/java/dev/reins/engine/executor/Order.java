package dev.reins.engine.executor;

import dev.reins.engine.session.Game;
import java.util.List;

/** What a job asks the executor to do: one cue for a lone action, or a sequence's in order of time. */
public record Order(Holder holder, Game game, List<Cue> cues, Judge judge) {
    boolean onlyReleases() {
        return cues.size() == 1 && cues.getFirst().script().onlyReleases();
    }
}
