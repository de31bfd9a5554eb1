package dev.reins.engine.seat;

import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.input.InputSet;
import java.util.Optional;

/** Questions about a seat, each answered afresh by the system. A lost display throws {@link SeatException}. */
public interface SeatProbe {
    enum Focus {
        /** A key pressed now would reach the window. */
        HELD,
        /** It would go elsewhere, or the system cannot say where. */
        ELSEWHERE,
        WINDOW_GONE
    }

    /** Asked on every tick, so it allocates nothing. */
    Focus focusOf(long window);

    /** Raises the window and asks for it to get the focus, which may come a moment later. */
    void giveFocus(long window);

    /** The window without its decorations, in screen pixels; empty once it is gone. */
    Optional<Rect> clientArea(long window);

    /** Where the pointer is, in screen pixels. */
    Point pointer();

    /** Whether a button pressed on this screen pixel would reach the window. */
    boolean isOnTopAt(long window, Point screen);

    /** Whether a program holds and hides the pointer, as a game does to steer its camera. */
    boolean pointerCaptured();

    /** Replaces the set's contents with the keys and buttons that the system has down. */
    void readDown(InputSet into);
}
