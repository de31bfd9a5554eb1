package dev.reins.engine.shortcut;

import dev.reins.engine.action.Action;
import dev.reins.engine.action.Job;
import dev.reins.engine.action.Risk;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.settings.Capability;
import java.util.List;

/** A shortcut's grant: all that it may do, exactly as the owner reviews it. */
public record Warrant(List<Capability> capabilities, List<Use> actions) {
    /** {@code confirms} is whether the run gives the confirmation that the action asks for. */
    public record Use(String provider, String id, Risk risk, boolean confirms) {
        static Use of(Action action) {
            return new Use(action.provider(), action.id(), action.risk(), action.needsConfirming());
        }
    }

    /** An app can change what one of its actions is, after the review. */
    void require(Job job) {
        if (!actions.contains(Use.of(job.action())) || !capabilities.containsAll(job.capabilities())) {
            throw new Refusal(
                    Code.PERMISSION_DENIED,
                    "It needs more than the owner granted this shortcut. It has to be reviewed and saved again.");
        }
    }
}
