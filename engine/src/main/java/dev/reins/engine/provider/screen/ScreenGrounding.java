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
import dev.reins.engine.sight.Glance;
import dev.reins.engine.sight.ImageCodec;
import dev.reins.engine.sight.Labelled;
import dev.reins.engine.sight.Patch;
import dev.reins.engine.sight.Settling;
import dev.reins.engine.sight.Sighting;
import dev.reins.engine.sight.detect.Detector;
import dev.reins.engine.time.Time;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Resolves targets in observations, and tells gates what is written where the pointer is about to press. */
final class ScreenGrounding implements Grounding {
    private static final Duration READING_TIME = Duration.ofSeconds(5);
    private static final Duration SETTLING_TIME = Duration.ofMillis(600);

    private final Viewpoint viewpoint;
    private final Marker marker;
    private final Detector detector;
    private final ImageCodec codec;
    private final Time time;
    private final Executor workers;
    // Apart from the observers' frames, so that a press never queues behind them.
    private final FramePool frames = new FramePool();

    ScreenGrounding(
            Viewpoint viewpoint, Marker marker, Detector detector, ImageCodec codec, Time time, Executor workers) {
        this.viewpoint = viewpoint;
        this.marker = marker;
        this.detector = detector;
        this.codec = codec;
        this.time = time;
        this.workers = workers;
    }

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

    Frame capture() {
        Game game = viewpoint.game();
        return game.seat().frames().capture(game.windowId());
    }

    @Override
    public CompletableFuture<List<String>> readLabelsAt(Point point, Predicate<String> isEnough) {
        return reading((game, frame) -> {
            List<String> marked = markedAlong(game, frame, List.of(point)).stream()
                    .map(Labelled::label)
                    .toList();
            List<String> written = marked.stream().anyMatch(isEnough)
                    ? List.of()
                    : Marker.read(detector.readAt(frame, point), READING_TIME);
            return Stream.concat(marked.stream(), written.stream()).distinct().toList();
        });
    }

    @Override
    public CompletableFuture<List<Labelled>> readThingsAlong(List<Point> way) {
        return reading((game, frame) -> {
            CompletableFuture<List<Labelled>> written = detector.findAlong(frame, way);
            return Stream.concat(markedAlong(game, frame, way).stream(), Marker.read(written, READING_TIME).stream())
                    .toList();
        });
    }

    @Override
    public Optional<Scene> scene() {
        try {
            return Optional.of(new Shown(viewpoint.game(), capture()));
        } catch (Refusal _) {
            return Optional.empty();
        }
    }

    private <T> CompletableFuture<T> reading(BiFunction<Game, Frame, T> read) {
        return CompletableFuture.supplyAsync(
                () -> {
                    Game game = viewpoint.game();
                    return frames.withFrameOf(game, frame -> read.apply(game, frame));
                },
                workers);
    }

    /** The marks that still hold at any of the points, whoever set them. */
    private Set<Labelled> markedAlong(Game game, Frame frame, List<Point> way) {
        Predicate<Rect> isTouched = box -> way.stream().anyMatch(box::contains);
        Set<Labelled> things = new LinkedHashSet<>();
        marker.declared(game, frame.bounds())
                .filter(mark -> isTouched.test(mark.box()))
                .forEach(mark -> things.add(new Labelled(mark.label(), mark.box())));
        long startNanos = time.nanos();
        for (KeptMark kept : remembered(game, frame.bounds(), isTouched)) {
            if (time.nanos() - startNanos > READING_TIME.toNanos()) {
                throw new Refusal(
                        Code.BUSY, "Too many marks cover the point to check them in time. Set fewer, then try again.");
            }
            // A "Buy" from a shop that has closed since must not stop a click on what is there now.
            Labelled thing = new Labelled(kept.mark().label(), kept.box());
            if (!things.contains(thing) && kept.patch().isShownIn(frame)) {
                things.add(thing);
            }
        }
        return things;
    }

    private List<KeptMark> remembered(Game game, Rect window, Predicate<Rect> isTouched) {
        return viewpoint.observations().all().stream()
                .filter(observation -> observation.isOf(game, window))
                .flatMap(Observation::marksForGates)
                .filter(kept -> isTouched.test(kept.box()))
                .filter(kept -> kept.isCallers() || kept.mark().source() == Mark.Source.DETECTOR)
                .toList();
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

    private final class Shown implements Scene {
        private final Game game;
        private final Frame frame;

        Shown(Game game, Frame frame) {
            this.game = game;
            this.frame = frame;
        }

        @Override
        public int width() {
            return frame.width();
        }

        @Override
        public int height() {
            return frame.height();
        }

        @Override
        public int[] pixels() {
            return frame.pixels();
        }

        @Override
        public void requireUnchangedAt(Point point) {
            Patch approved = new Patch(
                    frame,
                    frame.bounds(),
                    Detector.thingAt(frame, frame.bounds().nearest(point)));
            Settling.await(time, SETTLING_TIME, () -> frames.withFrameOf(game, Glance::new));
            if (!frames.withFrameOf(game, now -> now.bounds().equals(frame.bounds()) && approved.isShownIn(now))) {
                throw new Refusal(
                        Code.STALE_OBSERVATION,
                        "The target changed while the person was deciding, so nothing was pressed. Observe again.");
            }
        }
    }
}
