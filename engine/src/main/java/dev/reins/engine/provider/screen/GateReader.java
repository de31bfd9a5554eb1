package dev.reins.engine.provider.screen;

import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.session.Game;
import dev.reins.engine.sight.Frame;
import dev.reins.engine.sight.Labelled;
import dev.reins.engine.sight.detect.Detector;
import dev.reins.engine.time.Time;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Tells gates what is marked and written where the pointer is about to press. */
record GateReader(
        Viewpoint viewpoint, FramePool frames, Marker marker, Detector detector, Time time, Executor workers) {
    private static final Duration READING_TIME = Duration.ofSeconds(5);

    CompletableFuture<List<String>> labelsAt(Point point, Predicate<String> isEnough) {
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

    CompletableFuture<List<Labelled>> thingsAlong(List<Point> way) {
        return reading((game, frame) -> {
            CompletableFuture<List<Labelled>> written = detector.findAlong(frame, way);
            return Stream.concat(markedAlong(game, frame, way).stream(), Marker.read(written, READING_TIME).stream())
                    .toList();
        });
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
}
