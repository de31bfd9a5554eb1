package dev.reins.engine.provider.screen;

import dev.reins.engine.caller.AgentId;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.session.Game;
import dev.reins.engine.sight.Frame;
import dev.reins.engine.sight.Labelled;
import dev.reins.engine.sight.Patch;
import dev.reins.engine.sight.detect.Detector;
import dev.reins.engine.time.Futures;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;

/** Gathers a frame's marks from all four sources. */
final class Marker {
    private static final Duration READING_TIME = Duration.ofSeconds(10);
    private static final double SAME_THING_OVERLAP = 0.5;

    private final Detector detector;
    private final Observations observations;
    private final List<MarkSource> sources = new CopyOnWriteArrayList<>();

    Marker(Detector detector, Observations observations) {
        this.detector = detector;
        this.observations = observations;
    }

    Runnable add(MarkSource source) {
        sources.add(source);
        return () -> sources.remove(source);
    }

    /** What the supervisor and the game say is there, not yet numbered. */
    Stream<Mark> declared(Game game, Rect window) {
        return sources.stream()
                .flatMap(source -> source.marksIn(game, window).stream()
                        .map(given -> new Mark(
                                0, given.label(), source.kind(), given.box().intersection(window))))
                .filter(mark -> mark.box().area() > 0);
    }

    /** The marks whose middle is in the part shown, numbered in reading order. */
    List<KeptMark> marksIn(AgentId agent, Game game, Frame frame, Rect shown) {
        CompletableFuture<List<Labelled>> detected = detector.findIn(frame, shown);
        List<KeptMark> known = Stream.concat(
                        declared(game, frame.bounds()).map(mark -> keep(mark, frame)),
                        callersStillShown(agent, game, frame))
                .toList();
        Stream<KeptMark> found = read(detected, READING_TIME).stream()
                .filter(thing -> known.stream().noneMatch(kept -> kept.box().overlap(thing.box()) > SAME_THING_OVERLAP))
                .map(thing -> keep(new Mark(0, thing.label(), Mark.Source.DETECTOR, thing.box()), frame));
        return KeptMark.numbered(
                Stream.concat(known.stream(), found)
                        .filter(kept -> shown.contains(kept.box().centre()))
                        .limit(Observation.MAX_MARKS)
                        .toList(),
                1);
    }

    /** Waits for the reader, and calls off what is left of its work if it takes too long. */
    static <T> T read(CompletableFuture<T> reading, Duration patience) {
        try {
            if (!Futures.await(reading, patience)) {
                throw new Refusal(Code.BUSY, "The text was not read within " + patience.toSeconds() + " s. Try again.");
            }
            return reading.join();
        } finally {
            reading.cancel(false);
        }
    }

    /** The caller's latest marks come along into a new observation for as long as they show the same things. */
    private Stream<KeptMark> callersStillShown(AgentId agent, Game game, Frame frame) {
        return observations.of(agent).stream()
                .filter(earlier -> earlier.isOf(game, frame.bounds()))
                .filter(earlier -> earlier.marksForGates().anyMatch(KeptMark::isCallers))
                .limit(1)
                .flatMap(earlier -> earlier.marks().stream())
                .filter(kept -> kept.isCallers() && kept.patch().isShownIn(frame));
    }

    private static KeptMark keep(Mark mark, Frame frame) {
        return new KeptMark(mark, new Patch(frame, frame.bounds(), mark.box()));
    }
}
