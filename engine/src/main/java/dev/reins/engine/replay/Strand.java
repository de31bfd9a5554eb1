package dev.reins.engine.replay;

import dev.reins.engine.geometry.Point;
import dev.reins.engine.input.Input;
import dev.reins.engine.input.InputSet;
import dev.reins.engine.input.ScrollDirection;
import dev.reins.engine.motion.Script;
import dev.reins.engine.motion.Step;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One action's use of the keys, the pointer or the camera, written down as steps. */
final class Strand {
    /** Motion with a longer gap in it has stopped. */
    private static final long MOTION_GAP_NANOS = 50_000_000;

    /** A look's speed is even within a step, so a person's is followed in short ones. */
    private static final long LOOK_STEP_NANOS = 100_000_000;

    private static final int TARGET_SIZE = 32;

    private final long startNanos;
    private final long periodNanos;
    private final List<Step> steps = new ArrayList<>();
    private final InputSet held = new InputSet();
    private long lastNanos;
    private long lookSinceNanos;

    Strand(long startNanos, long periodNanos) {
        this.startNanos = startNanos;
        this.periodNanos = periodNanos;
        lastNanos = startNanos;
    }

    long startNanos() {
        return startNanos;
    }

    long lastNanos() {
        return lastNanos;
    }

    boolean holdsNothing() {
        return held.isEmpty();
    }

    void press(Input input, long nanos) {
        held.add(input);
        add(new Step.Down(input), nanos);
    }

    void release(Input input, long nanos) {
        held.remove(input);
        add(new Step.Up(input), nanos);
    }

    void scroll(ScrollDirection direction, long nanos) {
        add(new Step.Scroll(direction), nanos);
    }

    /** Only where a path ends is kept. The executor makes a new one, and checks what is there. */
    void moveTo(Point point, long nanos) {
        if (goingOn(nanos) instanceof Step.Travel) {
            steps.removeLast();
            lastNanos = nanos;
        }
        add(new Step.Travel(point, TARGET_SIZE, 0), nanos);
    }

    void moveBy(int dx, int dy, long nanos) {
        if (goingOn(nanos) instanceof Step.Look look && nanos - lookSinceNanos < LOOK_STEP_NANOS) {
            long ticks = Math.round((double) (nanos - lookSinceNanos) / periodNanos) + 1;
            steps.set(steps.size() - 1, new Step.Look(look.dx() + dx, look.dy() + dy, ticks * periodNanos));
            lastNanos = nanos;
        } else {
            lookSinceNanos = nanos;
            add(new Step.Look(dx, dy, periodNanos), nanos);
        }
    }

    Passage finish() {
        List<Step> all = new ArrayList<>(steps);
        // A button that just stays down where it was taken leaves the mouse free for other passages.
        if (all.size() > 2
                && all.getFirst() instanceof Step.Travel
                && all.getLast() instanceof Step.Up
                && all.get(all.size() - 2) instanceof Step.Pause(long nanos)) {
            all.removeLast();
            all.set(all.size() - 1, new Step.Linger(nanos));
        }
        return new Passage(startNanos, lastNanos, Script.of(all));
    }

    private @Nullable Step goingOn(long nanos) {
        return !steps.isEmpty() && nanos - lastNanos < MOTION_GAP_NANOS ? steps.getLast() : null;
    }

    private void add(Step step, long nanos) {
        if (nanos > lastNanos) {
            steps.add(new Step.Pause(nanos - lastNanos));
        }
        steps.add(step);
        lastNanos = nanos;
    }
}
