package dev.reins.engine.provider.screen;

import dev.reins.engine.caller.AgentId;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.session.Game;
import java.util.List;

/**
 * An observation, as the console and recordings hear of it.
 *
 * @param window the client area, at the origin, in whose pixels the marks are
 */
public record Observed(AgentId agent, long observation, Game game, Rect window, Snapshot snapshot, List<Mark> marks) {
    static Observed of(AgentId agent, Observation observation) {
        return new Observed(
                agent,
                observation.id(),
                observation.game(),
                observation.transform().window(),
                observation.snapshot(),
                observation.marks().stream().map(KeptMark::mark).toList());
    }
}
