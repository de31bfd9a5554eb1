package dev.reins.engine.perform;

import dev.reins.engine.caller.AgentId;
import dev.reins.engine.executor.Judge;
import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.grounding.Grounding;
import dev.reins.engine.input.Input;
import dev.reins.engine.input.InputSet;
import dev.reins.engine.refusal.Excerpt;
import dev.reins.engine.safety.GateHit;
import dev.reins.engine.safety.Gates;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Judges one attempt at an order. The owner is a person, so no gate stands in their way. */
record GateKeeper(
        Rules rules,
        Grounding grounding,
        AgentId agent,
        boolean mayPaste,
        List<GateHit> approved,
        int doubleClickMillis)
        implements Judge {
    private static final String UNREADABLE = "Unreadable target";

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
        if (agent.isOwner() || isApprovedIn(Rect.at(point))) {
            return CompletableFuture.completedFuture(Optional.empty());
        }
        Optional<GateHit> known = rules.gates().regionsIn(clientArea).stream()
                .filter(zone -> zone.box().contains(point))
                .findFirst()
                .map(zone -> new GateHit(zone.gate(), "use the pointer at " + spelt(point), point));
        if (known.isPresent()) {
            return CompletableFuture.completedFuture(known);
        }
        return grounding
                .readLabelsAt(point, label -> rules.gates().onLabel(label).isPresent())
                .thenApply(labels -> labels.stream()
                        .flatMap(label -> rules
                                .gates()
                                .onLabel(label)
                                .map(gate -> new GateHit(gate, "click " + Excerpt.of(label), point))
                                .stream())
                        .findFirst())
                .exceptionally(_ -> Optional.of(unreadable("click at", point)));
    }

    @Override
    public CompletableFuture<Optional<GateHit>> gateAlong(List<Point> way, Rect clientArea) {
        if (agent.isOwner()) {
            return CompletableFuture.completedFuture(Optional.empty());
        }
        Optional<GateHit> known = crossing(way, rules.gates().regionsIn(clientArea).stream());
        if (known.isPresent()) {
            return CompletableFuture.completedFuture(known);
        }
        return grounding
                .readThingsAlong(way)
                .thenApply(things -> crossing(
                        way,
                        things.stream()
                                .flatMap(thing -> rules
                                        .gates()
                                        .onLabel(thing.label())
                                        .map(gate -> new Gates.Zone(gate, thing.box()))
                                        .stream())))
                .exceptionally(_ -> Optional.of(unreadable("drag to", way.getLast()))
                        .filter(_ ->
                                approved.stream().noneMatch(hit -> hit.gate().equals(UNREADABLE))));
    }

    private Optional<GateHit> crossing(List<Point> way, Stream<Gates.Zone> zones) {
        return zones.filter(zone -> !zone.box().contains(way.getFirst())
                        && !zone.box().contains(way.getLast())
                        && !isApprovedIn(zone.box()))
                .flatMap(zone -> way.stream()
                        .filter(zone.box()::contains)
                        .map(point -> new GateHit(zone.gate(), "drag across " + spelt(point), point)))
                .findFirst();
    }

    private boolean isApprovedIn(Rect box) {
        return approved.stream().anyMatch(hit -> hit.point() != null && box.contains(hit.point()));
    }

    private static GateHit unreadable(String deed, Point point) {
        return new GateHit(UNREADABLE, deed + " " + spelt(point) + ", where Reins could not read", point);
    }

    private static String spelt(Point point) {
        return point.x() + ", " + point.y();
    }
}
