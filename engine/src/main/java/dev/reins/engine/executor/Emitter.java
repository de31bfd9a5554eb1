package dev.reins.engine.executor;

import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.input.Input;
import dev.reins.engine.input.InputSet;
import dev.reins.engine.input.Modifier;
import dev.reins.engine.input.ScrollDirection;
import dev.reins.engine.seat.InputSink;
import dev.reins.engine.seat.SeatProbe;
import dev.reins.engine.shared.SharedState;
import dev.reins.engine.trace.Trace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The single call site for input. It turns a desired state into the fewest events, and keeps the guardian informed. */
final class Emitter {
    private static final long READ_BACK_NANOS = 250_000_000;

    private final SharedState shared;
    private final Trace trace;
    private final InputSet held = new InputSet();
    private final InputSet releasedLately = new InputSet();
    private final InputSet judged = new InputSet();
    private final InputSet coming = new InputSet();
    private final InputSet going = new InputSet();
    private final InputSet none = new InputSet();
    private final long[] upSinceNanos = new long[InputSet.CAPACITY];
    private final long[] pressedFor = new long[InputSet.CAPACITY];
    private final List<ScrollDirection> notches = new ArrayList<>();
    /** Null for a dry run, in which everything but the events themselves goes on as usual. */
    private @Nullable InputSink sink;

    private @Nullable Point screenPoint;
    private int dx;
    private int dy;
    private long readBackNanos;

    Emitter(SharedState shared, Trace trace) {
        this.shared = shared;
        this.trace = trace;
        Arrays.fill(upSinceNanos, Long.MIN_VALUE / 2);
    }

    /** Only after a release of everything. What a person presses from now on is no release of ours that failed. */
    void sendTo(@Nullable InputSink next) {
        sink = next;
        releasedLately.clear();
    }

    boolean isDown(Input input) {
        return held.contains(input);
    }

    /** Whether motion is waiting to go out with this tick. */
    boolean hasMotion() {
        return dx != 0 || dy != 0 || screenPoint != null;
    }

    /** Whether reaching this state would send anything but releases. */
    boolean wouldAct(InputSet desired) {
        coming.copyFrom(desired);
        coming.removeAll(held);
        return hasMotion() || !notches.isEmpty() || !coming.isEmpty();
    }

    boolean holdsNothing() {
        return held.isEmpty();
    }

    long upSinceNanos(Input input) {
        return upSinceNanos[input.index()];
    }

    /** Whether reaching this state would press the input though no run has judged that press in this tick. */
    boolean wouldPressUnjudged(Input input, InputSet desired) {
        return desired.contains(input) && !held.contains(input) && !judged.contains(input);
    }

    /** The job has judged this press, for this tick. */
    void attribute(Input input, long job) {
        judged.add(input);
        pressedFor[input.index()] = job;
    }

    void moveBy(int right, int down, long job, long nowNanos) {
        dx += right;
        dy += down;
        trace.add(Trace.Kind.MOVE_BY, nowNanos, right, down, job);
    }

    void moveTo(Point point, Rect clientArea, long job, long nowNanos) {
        screenPoint = point.plus(clientArea.x(), clientArea.y());
        trace.add(Trace.Kind.MOVE_TO, nowNanos, point.x(), point.y(), job);
    }

    void scroll(ScrollDirection direction, long job, long nowNanos) {
        notches.add(direction);
        trace.add(Trace.Kind.SCROLL, nowNanos, direction.right(), direction.down(), job);
    }

    void releaseAll(long nowNanos) {
        forgetMotion();
        reach(none, nowNanos);
    }

    void reach(InputSet desired, long nowNanos) {
        judged.clear();
        if (desired.sameAs(held) && !hasMotion() && notches.isEmpty()) {
            return;
        }
        going.copyFrom(held);
        going.removeAll(desired);
        coming.copyFrom(desired);
        coming.removeAll(held);
        // The union goes out first: a key that went down before it was published would be unknown to the guardian.
        held.addAll(coming);
        publish();
        if (shared.isHalted()) {
            held.removeAll(coming);
            coming.clear();
            going.copyFrom(held);
            forgetMotion();
        }
        emit();
        held.removeAll(going);
        publish();
        record(nowNanos);
    }

    /** Now and then, finds a key that the system lost, so that it is pressed again, or one that it failed to release. */
    void readBack(SeatProbe probe, long nowNanos) {
        if (sink == null || (held.isEmpty() && releasedLately.isEmpty())) {
            readBackNanos = nowNanos + READ_BACK_NANOS;
        } else if (nowNanos >= readBackNanos) {
            readBackNanos = nowNanos + READ_BACK_NANOS;
            probe.readDown(coming);
            held.addAll(releasedLately);
            held.retainAll(coming);
            releasedLately.clear();
        }
    }

    /** For when the display no longer takes events. The published set stays, in case the guardian can do better. */
    void giveUp() {
        held.clear();
        forgetMotion();
    }

    private void emit() {
        if (sink != null) {
            // Motion first, so that a button acts where the pointer has got to.
            if (screenPoint != null) {
                sink.moveTo(screenPoint.x(), screenPoint.y());
            }
            if (dx != 0 || dy != 0) {
                sink.moveBy(dx, dy);
            }
            sink.releaseAll(going);
            press(sink, true);
            press(sink, false);
            for (int i = 0; i < notches.size(); i++) {
                sink.scroll(notches.get(i));
            }
            sink.flush();
        }
        forgetMotion();
    }

    private void press(InputSink to, boolean modifiers) {
        for (int i = coming.nextIndex(0); i >= 0; i = coming.nextIndex(i + 1)) {
            if (Modifier.isModifier(InputSet.inputAt(i)) == modifiers) {
                to.press(InputSet.inputAt(i));
            }
        }
    }

    private void record(long nowNanos) {
        releasedLately.addAll(going);
        for (int i = going.nextIndex(0); i >= 0; i = going.nextIndex(i + 1)) {
            upSinceNanos[i] = nowNanos;
            trace.add(Trace.Kind.RELEASE, nowNanos, i, 0, pressedFor[i]);
        }
        for (int i = coming.nextIndex(0); i >= 0; i = coming.nextIndex(i + 1)) {
            trace.add(Trace.Kind.PRESS, nowNanos, i, 0, pressedFor[i]);
        }
    }

    private void publish() {
        shared.publishHeld(sink == null ? none : held);
    }

    private void forgetMotion() {
        dx = 0;
        dy = 0;
        screenPoint = null;
        notches.clear();
    }
}
