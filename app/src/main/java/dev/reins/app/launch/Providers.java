package dev.reins.app.launch;

import dev.reins.engine.caller.AgentId;
import dev.reins.engine.core.Engine;
import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.grounding.Grounding;
import dev.reins.engine.grounding.Scene;
import dev.reins.engine.grounding.Target;
import dev.reins.engine.perform.Performer;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.settings.Profiles;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Gives the engine its actions. */
final class Providers {
    private Providers() {}

    static void offerAll(Engine engine, Seats seats, Profiles profiles) {
        // sight: replace this.
        Grounding grounding = new Grounding() {
            @Override
            public Rect locate(AgentId agent, Target target) {
                if (target instanceof Target.Pixel pixel) {
                    return Rect.at(new Point((int) pixel.x(), (int) pixel.y()));
                }
                throw new Refusal(Code.UNKNOWN_MARK, "There are no marks.");
            }

            @Override
            public List<String> markedLabelsAt(AgentId agent, Point point) {
                return List.of();
            }

            @Override
            public CompletableFuture<List<String>> readLabelsAt(Point point) {
                return CompletableFuture.completedFuture(List.of());
            }

            @Override
            public Optional<Scene> scene() {
                return Optional.empty();
            }
        };
        engine.offerApps();
        Performer performer = engine.performer(grounding);
        engine.offerInput(performer, grounding, System.nanoTime(), List.of());
        engine.offerOwnerActions(seats::requireCurrent, profiles);
    }
}
