package dev.reins.platform.testing;

import dev.reins.engine.geometry.Rect;
import dev.reins.engine.input.Input;
import dev.reins.engine.seat.SeatContract;
import java.util.Set;

/** The stage around a real seat, on which another client of the system owns the windows and plays the person. */
public interface WitnessedStage extends SeatContract.Stage {
    /** That other client. */
    interface Actor {
        void focus(long window);

        void closeWindow(long window);

        long openPopup(Rect area);

        void capturePointer(long window);

        void personPresses(Input input);

        void personReleases(Input input);

        void personMoves();

        Set<Input> down();
    }

    Actor witness();

    @Override
    default void focus(long window) {
        witness().focus(window);
    }

    @Override
    default void destroy(long window) {
        witness().closeWindow(window);
    }

    @Override
    default void cover(Rect screenArea) {
        witness().openPopup(screenArea);
    }

    @Override
    default void capturePointer() {
        witness().capturePointer(game());
    }

    @Override
    default void personPresses(Input input) {
        witness().personPresses(input);
    }

    @Override
    default void personReleases(Input input) {
        witness().personReleases(input);
    }

    @Override
    default void personMoves() {
        witness().personMoves();
    }

    @Override
    default Set<Input> down() {
        return witness().down();
    }
}
