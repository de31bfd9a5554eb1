package dev.reins.engine.executor;

import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.input.ScrollDirection;
import dev.reins.engine.motion.PointerPath;
import dev.reins.engine.motion.Script;
import dev.reins.engine.motion.Step;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One run's use of the mouse: its paths and looks, and the checks before a button or the wheel acts. */
final class PointerWork {
    private static final int MAX_POINTS_OF_A_LOOK = 2048;

    private final Stage stage;
    private final Order order;
    private final Script script;
    private final Inspections inspections;
    private @Nullable PointerPath path;
    private @Nullable Point arrivedAt;

    /** What is left of this step for the gates to judge: null until a button is down, and empty once it has passed. */
    private @Nullable List<Point> way;

    private long movedNanos;
    private int lookSteps;
    private long dueNanos;
    private long dx;
    private long dy;

    PointerWork(Stage stage, Order order, Script script) {
        this.stage = stage;
        this.order = order;
        this.script = script;
        inspections = new Inspections(order.judge());
    }

    long dx() {
        return dx;
    }

    long dy() {
        return dy;
    }

    long dueNanos() {
        return dueNanos;
    }

    /** Refuses what can be known to fail, and starts reading around each spot where a button will act. */
    void prepare() {
        if (!script.destinations().isEmpty()) {
            stage.pointer().requireFree();
            Rect area = stage.pointer().clientArea();
            for (Point destination : script.destinations()) {
                stage.pointer().requireInGame(destination, area);
            }
            if (script.clickCount() > 0) {
                isClearAhead(area);
            }
        }
    }

    /** Returns whether the pointer has arrived. */
    boolean travel(Step.Travel travel, long nowNanos) {
        if (path != null && nowNanos < dueNanos) {
            return false;
        }
        // Checked on every step: a camera would take one absolute move for a huge turn.
        stage.pointer().requireFree();
        Rect area = stage.pointer().clientArea();
        if (path == null) {
            path = new PointerPath(
                    new Rect(0, 0, area.width(), area.height())
                            .nearest(stage.pointer().position(area)),
                    travel);
            movedNanos = 0;
        }
        dueNanos = nowNanos + stage.periodNanos();
        if (stage.pointer().mustStay(nowNanos) || (stage.pointer().anyButtonDown() && !mayDrag(path))) {
            return false;
        }
        movedNanos += stage.periodNanos();
        stage.pointer().moveTo(path.at(movedNanos), area, order.holder().job(), nowNanos);
        if (movedNanos < path.nanos()) {
            return false;
        }
        path = null;
        way = null;
        arrivedAt = travel.to();
        return true;
    }

    /** Returns whether the look is complete. A late tick makes it longer, and never makes a step larger. */
    boolean look(Step.Look look, long nowNanos) {
        if (lookSteps > 0 && nowNanos < dueNanos) {
            return false;
        }
        long period = stage.periodNanos();
        dueNanos = lookSteps > 0 && nowNanos - dueNanos < period / 2 ? dueNanos + period : nowNanos + period;
        if (stage.pointer().mustStay(nowNanos)) {
            return false;
        }
        int steps = (int) Math.max(1, Math.ceilDiv(look.nanos(), period));
        if (stage.pointer().anyButtonDown() && !mayDrag(look, steps)) {
            return false;
        }
        int right = share(look.dx(), lookSteps + 1, steps) - share(look.dx(), lookSteps, steps);
        int down = share(look.dy(), lookSteps + 1, steps) - share(look.dy(), lookSteps, steps);
        if (right != 0 || down != 0) {
            stage.emitter().moveBy(right, down, order.holder().job(), nowNanos);
            dx += right;
            dy += down;
        }
        if (++lookSteps < steps) {
            return false;
        }
        lookSteps = 0;
        way = null;
        return true;
    }

    /** Returns whether a button may go down now; not while what is under the pointer is still being read. */
    boolean mayPress(long nowNanos) {
        if (inspections.isReading()) {
            return false;
        }
        Rect area = areaIfUncaptured();
        if (area == null) {
            return true;
        }
        if (stage.pointer().isMoving()) {
            return false;
        }
        Point here = spot(area);
        if (!isClearAhead(area) || !inspections.isClearAt(here, area)) {
            return false;
        }
        stage.pointer().use(nowNanos);
        stage.pointer().clicked(here, nowNanos);
        return true;
    }

    /** Returns whether the notch was sent. */
    boolean scroll(ScrollDirection direction, long nowNanos) {
        Rect area = areaIfUncaptured();
        if (area != null) {
            if (stage.pointer().isMoving()) {
                return false;
            }
            spot(area);
            stage.pointer().use(nowNanos);
        }
        stage.emitter().scroll(direction, order.holder().job(), nowNanos);
        return true;
    }

    /** Null when the game has the pointer, and so gets its buttons wherever it is. */
    private @Nullable Rect areaIfUncaptured() {
        if (arrivedAt != null) {
            stage.pointer().requireFree();
        } else if (stage.pointer().isCaptured()) {
            return null;
        }
        return stage.pointer().clientArea();
    }

    /** Where the pointer really is, once that is found to be in the game and where it was sent. */
    private Point spot(Rect area) {
        Point here = stage.pointer().position(area);
        if (arrivedAt != null && !arrivedAt.equals(here)) {
            throw new Refusal(
                    Code.STALE_OBSERVATION,
                    "The window or the pointer moved before the press. Observe, and try again.");
        }
        stage.pointer().requireInGame(here, area);
        return here;
    }

    /** Asks about every spot and way at once, so that they are read together. */
    private boolean isClearAhead(Rect area) {
        boolean clear = true;
        for (Point destination : script.destinations()) {
            clear &= inspections.isClearAt(destination, area);
        }
        for (PointerPath drag : script.drags()) {
            clear &= inspections.isClearAlong(drag.pointsFrom(0, stage.periodNanos()), area);
        }
        return clear;
    }

    private boolean mayDrag(PointerPath along) {
        return mayDragOver(way != null ? way : along.pointsFrom(movedNanos, stage.periodNanos()));
    }

    /** With a free pointer and a button down, a look is a drag. */
    private boolean mayDrag(Step.Look look, int steps) {
        if (way != null || stage.pointer().isCaptured()) {
            return mayDragOver(way != null ? way : List.of());
        }
        Point here = stage.pointer().position(stage.pointer().clientArea());
        int right = look.dx() - share(look.dx(), lookSteps, steps);
        int down = look.dy() - share(look.dy(), lookSteps, steps);
        int points = Math.min(steps - lookSteps, MAX_POINTS_OF_A_LOOK);
        return mayDragOver(IntStream.rangeClosed(0, points)
                .mapToObj(i -> here.plus(share(right, i, points), share(down, i, points)))
                .toList());
    }

    private boolean mayDragOver(List<Point> points) {
        boolean clear = points.isEmpty()
                || (!inspections.isReading()
                        && inspections.isClearAlong(points, stage.pointer().clientArea()));
        way = clear ? List.of() : points;
        return clear;
    }

    private static int share(int total, int step, int steps) {
        return (int) Math.round((double) total * step / steps);
    }
}
