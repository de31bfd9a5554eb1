package dev.reins.engine.motion;

import dev.reins.engine.geometry.Point;
import dev.reins.engine.input.Input;
import dev.reins.engine.input.ScrollDirection;

/** One instruction of a {@link Script}. Points are pixels of the target's client area. */
public sealed interface Step {
    /** Waits until the input has been up for long enough that its next press is seen as a new one. */
    record AwaitUp(Input input) implements Step {}

    /** Waits until a click here would not be taken for the second half of a double click. */
    record AwaitSingleClick() implements Step {}

    record Down(Input input) implements Step {}

    record Up(Input input) implements Step {}

    record Pause(long nanos) implements Step {}

    /** A pause that nobody waits for: the script counts as delivered when it begins. */
    record Linger(long nanos) implements Step {}

    /**
     * Moves the pointer along a {@link PointerPath}.
     *
     * @param size the smaller side of the target, in pixels
     * @param bend how far the path bows out, as a share of its length
     */
    record Travel(Point to, int size, double bend) implements Step {}

    /** Relative motion, in equal steps at the tick rate. */
    record Look(int dx, int dy, long nanos) implements Step {}

    record Scroll(ScrollDirection direction) implements Step {}

    /** Ends the subgoal's own holds of the input. */
    record LetGo(Input input) implements Step {}

    /** Passes a person's own input on, until it is cut short. */
    record Pass(Relay relay) implements Step {}
}
