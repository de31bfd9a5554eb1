package dev.reins.engine.seat;

import dev.reins.engine.input.Input;

/** What happens on a seat that Reins did not do. Called on the listener's thread, so each method returns at once. */
public interface SeatEvents {
    /** Never called for input that Reins sent, nor for auto-repeat. */
    void personPressed(Input input);

    /** The guardian's releases look like a person's, so a release alone proves nothing. */
    void personReleased(Input input);

    /** A person moved the pointer, turned the wheel, or pressed something that has no {@link Input}. */
    void personActed();

    /** The watched window lost the focus, however briefly, or was destroyed. */
    void focusLost();

    void focusGained();

    /** The display is gone, and no more events will come. */
    void seatLost(String why);
}
