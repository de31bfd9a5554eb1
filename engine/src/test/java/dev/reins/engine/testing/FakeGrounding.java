package dev.reins.engine.testing;

import dev.reins.engine.caller.AgentId;
import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.grounding.Grounding;
import dev.reins.engine.grounding.Scene;
import dev.reins.engine.grounding.Target;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.sight.Labelled;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A picture described by hand: marks, and text that only a reader would find. */
public final class FakeGrounding implements Grounding, Scene {
    private final List<Labelled> marks = new ArrayList<>();
    private final List<Labelled> written = new ArrayList<>();
    private CompletableFuture<Void> reader = CompletableFuture.completedFuture(null);
    private CompletableFuture<Void> readerOfWays = CompletableFuture.completedFuture(null);
    private boolean changed;

    /** Returns the mark's number. */
    public int mark(String label, Rect box) {
        marks.add(new Labelled(label, box));
        return marks.size();
    }

    public void write(String label, Rect box) {
        written.add(new Labelled(label, box));
    }

    /** Reading takes until the test completes this. */
    public CompletableFuture<Void> slowReader() {
        reader = new CompletableFuture<>();
        return reader;
    }

    /** The same, for a way alone. */
    public CompletableFuture<Void> slowReaderOfWays() {
        readerOfWays = new CompletableFuture<>();
        return readerOfWays;
    }

    public void changePicture() {
        changed = true;
    }

    @Override
    public Rect locate(AgentId agent, Target target) {
        return switch (target) {
            case Target.Pixel pixel -> Rect.at(new Point((int) pixel.x(), (int) pixel.y()));
            case Target.Mark mark
            when mark.mark() >= 1 && mark.mark() <= marks.size() ->
                marks.get(mark.mark() - 1).box();
            case Target.Mark _ -> throw new Refusal(Code.UNKNOWN_MARK, "No such mark.");
        };
    }

    @Override
    public CompletableFuture<List<String>> readLabelsAt(Point point, Predicate<String> isEnough) {
        return reader.thenApply(
                _ -> labelsAt(Stream.concat(marks.stream(), written.stream()).toList(), point));
    }

    @Override
    public CompletableFuture<List<Labelled>> readThingsAlong(List<Point> way) {
        return CompletableFuture.allOf(reader, readerOfWays)
                .thenApply(_ -> Stream.concat(marks.stream(), written.stream())
                        .filter(thing -> way.stream().anyMatch(thing.box()::contains))
                        .toList());
    }

    @Override
    public Optional<Scene> scene() {
        return Optional.of(this);
    }

    @Override
    public int width() {
        return 800;
    }

    @Override
    public int height() {
        return 600;
    }

    @Override
    public int[] pixels() {
        return new int[width() * height()];
    }

    @Override
    public void requireUnchangedAt(Point point) {
        if (changed) {
            throw new Refusal(Code.STALE_OBSERVATION, "The picture changed.");
        }
    }

    private static List<String> labelsAt(List<Labelled> things, Point point) {
        return things.stream()
                .filter(thing -> thing.box().contains(point))
                .map(Labelled::label)
                .toList();
    }
}
