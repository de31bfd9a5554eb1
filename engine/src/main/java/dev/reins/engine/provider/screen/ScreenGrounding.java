package dev.reins.engine.provider.screen;

import dev.reins.engine.caller.AgentId;
import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.grounding.Grounding;
import dev.reins.engine.grounding.Scene;
import dev.reins.engine.grounding.Target;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.session.Game;
import dev.reins.engine.sight.Frame;
import dev.reins.engine.sight.ImageCodec;
import dev.reins.engine.sight.Labelled;
import dev.reins.engine.sight.Sighting;
import dev.reins.engine.time.Time;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Resolves targets in observations. */
record ScreenGrounding(Viewpoint viewpoint, FramePool frames, GateReader reader, ImageCodec codec, Time time)
        implements Grounding {
    @Override
    public Rect locate(AgentId agent, Target target) {
        return switch (target) {
            case Target.Pixel(double x, double y, Long id) ->
                Rect.at(viewpoint.transformOf(agent, id).toWindow(x, y, viewpoint.window()));
            case Target.Mark(int number, Long id) -> {
                Observation observation = markedObservation(agent, id);
                KeptMark kept = markOf(observation, number);
                yield frames.withFrameOf(observation.game(), frame -> requireShown(observation, kept, frame));
            }
        };
    }

    Sighting sighting(AgentId agent, Target target) {
        return switch (target) {
            case Target.Pixel(double x, double y, Long id) ->
                viewpoint
                        .find(agent, id)
                        .map(observation ->
                                sighting(observation, observation.transform().toWindow(x, y)))
                        .orElseGet(() -> {
                            Frame frame = capture();
                            Transform.Spot spot =
                                    Transform.identity(frame.bounds()).toWindow(x, y);
                            return new Sighting(spot.x(), spot.y(), frame.width(), frame.height(), frame);
                        });
            case Target.Mark(int number, Long id) -> {
                Observation observation = markedObservation(agent, id);
                Rect box = markOf(observation, number).box();
                yield sighting(
                        observation, new Transform.Spot(box.x() + box.width() / 2.0, box.y() + box.height() / 2.0));
            }
        };
    }

    private Frame capture() {
        Game game = viewpoint.game();
        return game.seat().frames().capture(game.windowId());
    }

    @Override
    public CompletableFuture<List<String>> readLabelsAt(Point point, Predicate<String> isEnough) {
        return reader.labelsAt(point, isEnough);
    }

    @Override
    public CompletableFuture<List<Labelled>> readThingsAlong(List<Point> way) {
        return reader.thingsAlong(way);
    }

    @Override
    public Optional<Scene> scene() {
        try {
            return Optional.of(new ShownScene(viewpoint.game(), capture(), frames, time));
        } catch (Refusal _) {
            return Optional.empty();
        }
    }

    private Observation markedObservation(AgentId agent, @Nullable Long id) {
        return viewpoint
                .find(agent, id)
                .orElseThrow(() -> new Refusal(
                        Code.UNKNOWN_MARK, "You have no observation, and so no marks. Observe with marks=true."));
    }

    private Sighting sighting(Observation observation, Transform.Spot spot) {
        Rect window = observation.transform().window();
        return new Sighting(
                spot.x(),
                spot.y(),
                window.width(),
                window.height(),
                observation.snapshot().decode(codec));
    }

    private static KeptMark markOf(Observation observation, int number) {
        return observation
                .mark(number)
                .orElseThrow(() -> new Refusal(
                        Code.UNKNOWN_MARK,
                        "Observation " + observation.id() + " has no mark " + number
                                + ". Observe with marks=true, or name the observation that listed it."));
    }

    private static Rect requireShown(Observation observation, KeptMark kept, Frame frame) {
        if (!frame.bounds().equals(observation.transform().window())) {
            throw Viewpoint.stale(observation, "was made before the window was resized");
        }
        if (!kept.patch().isShownIn(frame)) {
            throw Viewpoint.stale(
                    observation, "is out of date: mark " + kept.mark().number() + " shows something else now");
        }
        return kept.box();
    }
}
