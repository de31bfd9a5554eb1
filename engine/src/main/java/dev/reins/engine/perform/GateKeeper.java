package dev.reins.engine.perform;

import dev.reins.engine.caller.AgentId;
import dev.reins.engine.executor.Judge;
import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.grounding.Grounding;
import dev.reins.engine.input.Input;
import dev.reins.engine.input.InputSet;
import dev.reins.engine.safety.GateHit;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Judges one attempt at an order. The owner is a person, so no gate stands in their way. */
record GateKeeper(Rules rules, Grounding grounding, AgentId agent, boolean mayPaste, List<GateHit> approved)
        implements Judge {
    @Override
    public void requireAllowed(Input pressed, InputSet down) {
        rules.deniedKeys().require(pressed, down, mayPaste);
    }

    @Override
    public @Nullable GateHit gateOnPress(Input pressed, InputSet down) {
        List<GateHit> hits = rules.gates().onPress(pressed, down);
        return agent.isOwner() || hits.isEmpty()
                ? null
                : hits.stream()
                        .filter(hit -> !approved.contains(hit))
                        .findFirst()
                        .orElse(null);
    }

    @Override
    public CompletableFuture<Optional<GateHit>> gateAt(Point point, Rect clientArea) {
        if (agent.isOwner() || approved.stream().anyMatch(hit -> point.equals(hit.point()))) {
            return CompletableFuture.completedFuture(Optional.empty());
        }
        Optional<GateHit> known =
                rules.gates().onRegions(point, clientArea).stream().findFirst();
        if (known.isPresent()) {
            return CompletableFuture.completedFuture(known);
        }
        return grounding
                .readLabelsAt(point)
                .thenApply(labels -> labelled(point, labels))
                .exceptionally(_ -> Optional.of(new GateHit(
                        "Unreadable target",
                        "click at " + point.x() + ", " + point.y() + ", where Reins could not read",
                        point)));
    }

    @Override
    public int doubleClickMillis() {
        return rules.game().seat().desktop().doubleClickMillis();
    }

    private Optional<GateHit> labelled(Point point, List<String> labels) {
        return rules.gates().onLabels(point, labels).stream().findFirst();
    }
}
