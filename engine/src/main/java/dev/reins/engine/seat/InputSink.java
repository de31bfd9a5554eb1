package dev.reins.engine.seat;

import dev.reins.engine.input.Input;
import dev.reins.engine.input.ScrollDirection;

/** Synthesises input. Only the executor's emitter calls it, on the tick thread; events wait for {@link #flush}. */
public interface InputSink extends Releaser {
    void press(Input input);

    /** Relative motion in mouse counts, as a camera reads it. */
    void moveBy(int dx, int dy);

    /** Puts the pointer on a pixel of the screen. */
    void moveTo(int screenX, int screenY);

    /** One notch of the wheel. */
    void scroll(ScrollDirection direction);
}
