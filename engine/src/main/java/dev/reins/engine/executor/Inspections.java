package dev.reins.engine.executor;

import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.safety.GateHit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** What one run has asked the gates about the pointer. Each check is false while it is being read, or throws {@link Gated}. */
final class Inspections {
    private final Judge judge;
    private final Map<Point, CompletableFuture<Optional<GateHit>>> spots = new HashMap<>();
    private final Map<List<Point>, CompletableFuture<Optional<GateHit>>> ways = new HashMap<>();
    private @Nullable CompletableFuture<?> awaited;

    Inspections(Judge judge) {
        this.judge = judge;
    }

    boolean isReading() {
        return awaited != null && !awaited.isDone();
    }

    boolean isClearAt(Point spot, Rect area) {
        return hasPassed(spots.computeIfAbsent(spot, _ -> judge.gateAt(spot, area)));
    }

    /** A release is never held back, so a button that is down may come up anywhere on its way. */
    boolean isClearAlong(List<Point> way, Rect area) {
        boolean endIsClear = isClearAt(inside(area, way.getLast()), area);
        return hasPassed(ways.computeIfAbsent(
                        way,
                        _ -> judge.gateAlong(
                                way.stream().map(point -> inside(area, point)).toList(), area)))
                && endIsClear;
    }

    private boolean hasPassed(CompletableFuture<Optional<GateHit>> inspection) {
        if (!inspection.isDone()) {
            awaited = inspection;
            return false;
        }
        Gated.throwIfHit(inspection.join().orElse(null));
        return true;
    }

    /** A pointer that is pushed against the edge of the screen slides along it. */
    private static Point inside(Rect area, Point point) {
        return new Rect(0, 0, area.width(), area.height()).nearest(point);
    }
}
