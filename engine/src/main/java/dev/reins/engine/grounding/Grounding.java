package dev.reins.engine.grounding;

import dev.reins.engine.caller.AgentId;
import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.sight.Labelled;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;

/** What is where in the target window. Points and boxes are pixels of its client area. */
public interface Grounding {
    /**
     * A mark's box, or the one pixel of a coordinate. Refuses with {@code unknown_mark}, {@code stale_observation} or
     * {@code out_of_bounds}. It may capture a frame, on the caller's thread.
     */
    Rect locate(AgentId agent, Target target);

    /**
     * What the thing at the point is called: the labels of the marks that still hold there, whoever set them, and what
     * is written on it. It returns at once, and fails, in bounded time, if the reader does.
     *
     * @param isEnough true of a label that settles the matter; if a mark has one, the reader is not waited for
     */
    CompletableFuture<List<String>> readLabelsAt(Point point, Predicate<String> isEnough);

    /** The same for a way across the window: each thing that one of its points is on. */
    CompletableFuture<List<Labelled>> readThingsAlong(List<Point> way);

    /** The window as it is now, to show to a person; empty if it cannot be captured. */
    Optional<Scene> scene();
}
