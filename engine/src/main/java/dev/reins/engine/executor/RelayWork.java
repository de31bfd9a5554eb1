package dev.reins.engine.executor;

import dev.reins.engine.geometry.Rect;
import dev.reins.engine.input.Button;
import dev.reins.engine.input.Input;
import dev.reins.engine.input.InputSet;
import dev.reins.engine.input.ScrollDirection;
import dev.reins.engine.motion.Choreographer;
import dev.reins.engine.motion.Relay;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import java.util.Arrays;

/** Passes a person's input on as it comes. A deed that breaks a rule is left out, and the rest go on. */
final class RelayWork {
    private final Stage stage;
    private final Order order;
    private final InputSet claimed;
    private final long[] changedNanos = new long[InputSet.CAPACITY];
    private long attendedNanos;

    /** {@code claimed} is the run's own set. */
    RelayWork(Stage stage, Order order, InputSet claimed) {
        this.stage = stage;
        this.order = order;
        this.claimed = claimed;
        Arrays.fill(changedNanos, Long.MIN_VALUE / 2);
    }

    long downSinceNanos(Input input) {
        return changedNanos[input.index()];
    }

    /** Throws a {@link Refusal} once nobody can be trusted to let go. */
    void advance(Relay relay, long nowNanos) {
        if (relay.takeAttended()) {
            attendedNanos = nowNanos;
        }
        if (nowNanos - attendedNanos > Relay.MAX_SILENCE.toNanos() || relay.hasOverflowed()) {
            throw new Refusal(Code.BUSY, "The console stopped keeping up, so control went back.");
        }
        boolean moved = false;
        for (Relay.Deed deed = relay.peek(); deed != null && !mustWait(deed, moved, nowNanos); deed = relay.peek()) {
            relay.advance();
            try {
                switch (deed) {
                    case Relay.Switch(Input input, boolean down) -> {
                        set(input, down, nowNanos);
                        if (down) {
                            relay.refused(null);
                        }
                    }
                    case Relay.Notch(ScrollDirection direction) -> {
                        requirePointerInGame();
                        stage.emitter().scroll(direction, job(), nowNanos);
                    }
                    case Relay.Move first -> {
                        move(relay, first, nowNanos);
                        moved = true;
                    }
                }
            } catch (Refusal refusal) {
                relay.refused(String.valueOf(refusal.getMessage()));
            }
        }
    }

    /** What follows a move waits until that is out, and each state of an input lasts long enough for a game to see it. */
    private boolean mustWait(Relay.Deed deed, boolean moved, long nowNanos) {
        return moved
                || (deed instanceof Relay.Switch change
                        && change.down() != claimed.contains(change.input())
                        && nowNanos - changedNanos[change.input().index()] < Choreographer.SHORTEST_STATE_NANOS);
    }

    private void set(Input input, boolean down, long nowNanos) {
        if (down == claimed.contains(input)) {
            return;
        }
        if (down) {
            InputSet all = stage.claims().all();
            all.add(input);
            order.judge().requireAllowed(input, all);
            if (input instanceof Button) {
                requirePointerInGame();
            }
            claimed.add(input);
            stage.emitter().attribute(input, job());
        } else {
            claimed.remove(input);
        }
        changedNanos[input.index()] = nowNanos;
        stage.claims().markChanged();
    }

    /** A free pointer is placed rather than pushed, so that it cannot leave the window. */
    private void move(Relay relay, Relay.Move first, long nowNanos) {
        int right = first.right();
        int down = first.down();
        while (relay.peek() instanceof Relay.Move more) {
            relay.advance();
            right += more.right();
            down += more.down();
        }
        Pointer pointer = stage.pointer();
        if (pointer.isCaptured()) {
            stage.emitter().moveBy(right, down, job(), nowNanos);
        } else {
            Rect area = pointer.clientArea();
            pointer.moveTo(pointer.position(area).plus(right, down), area, job(), nowNanos);
        }
    }

    private void requirePointerInGame() {
        Pointer pointer = stage.pointer();
        if (!pointer.isCaptured()) {
            Rect area = pointer.clientArea();
            pointer.requireInGame(pointer.position(area), area);
        }
    }

    private long job() {
        return order.holder().job();
    }
}
