package dev.reins.app.console.timeline.model;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A horizontal band of the timeline, with its place counted from the top of the first. */
public record Track(Content content, double top, double height) {
    public static final double ROW_HEIGHT = 17;
    /** Of a graph, once it is zoomed in to single ticks. */
    public static final double WIDEST_BAR = 14;

    private static final double LEAST_GRAPH_HEIGHT = 22;
    private static final double GREATEST_GRAPH_HEIGHT = 84;

    public sealed interface Content {}

    public record Spans(Lane lane, int depth) implements Content {}

    public enum Graph implements Content {
        LOOK,
        LATENESS
    }

    /** The session's lane and the graphs always have a place; another lane, only while it has something in view. The graphs grow to fill the room, and stay inside it when the lanes do not. */
    public static List<Track> layOut(Timeline timeline, Viewport view, double room) {
        List<Track> tracks = new ArrayList<>();
        double top = 0;
        for (Lane lane : timeline.lanesIn(view.fromNanos(), view.toNanos())) {
            int depth = Math.max(1, lane.depthIn(view.fromNanos(), view.toNanos()));
            tracks.add(new Track(new Spans(lane, depth), top, depth * ROW_HEIGHT));
            top += depth * ROW_HEIGHT;
        }
        double height = Math.clamp(Math.floor((room - top) / 2), LEAST_GRAPH_HEIGHT, GREATEST_GRAPH_HEIGHT);
        top = Math.max(0, Math.min(top, Math.floor(room) - 2 * height));
        tracks.add(new Track(Graph.LOOK, top, height));
        tracks.add(new Track(Graph.LATENESS, top + height, height));
        return tracks;
    }

    /** Where it is once the lanes are scrolled, which the graphs never are. */
    public Track scrolledBy(double pixels) {
        return content instanceof Spans ? new Track(content, top - pixels, height) : this;
    }

    public double bottom() {
        return top + height;
    }

    /** The span on one of its rows, or for a graph the tick, that is nearest to the instant. */
    Optional<Pick> nearest(Timeline timeline, int depth, long nanos) {
        Stream<Pick> candidates;
        if (content instanceof Spans spans) {
            Row row = spans.lane().rows().get(Math.min(depth, spans.depth() - 1));
            candidates =
                    around(row.firstEndingFrom(nanos), row.size()).mapToObj(i -> Pick.Span.of(spans.lane(), row, i));
        } else {
            Series ticks = timeline.lateness();
            candidates = around(ticks.firstFrom(nanos), ticks.size()).mapToObj(i -> new Pick.Tick(ticks.nanosAt(i)));
        }
        return candidates.min(Comparator.comparingLong(
                found -> Math.abs(nanos - Math.clamp(nanos, found.startNanos(), found.endNanos()))));
    }

    private static IntStream around(int index, int size) {
        return IntStream.of(index, index - 1).filter(i -> i >= 0 && i < size);
    }
}
