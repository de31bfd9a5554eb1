package dev.reins.platform.window;

import dev.reins.engine.input.Input;
import java.time.Duration;

/** A window that reads its keys by position and its mouse as raw motion, as games do. One thread uses it. */
public interface GameWindow extends AutoCloseable {
    /** What the display has to tell the game. */
    interface Events {
        void input(Input input, boolean down);

        /** The pointer is on this pixel of the window. */
        void pointerAt(int x, int y);

        /** The mouse moved by these counts, before any acceleration of the desktop's. */
        void rawMotion(double dx, double dy);

        void focus(boolean held);

        void resized(int width, int height);

        /** The picture must be shown again. */
        void exposed();

        /** The user closed the window. */
        void closed();
    }

    /** The system's own id for the window. */
    long id();

    /** Delivers every waiting event, having waited up to this long for the first. */
    void poll(Duration timeout, Events events);

    /** Shows rows of 0xRRGGBB pixels. */
    void show(int[] pixels, int width, int height);

    /** Holds the pointer inside the window and hides it. False if it cannot be had now. */
    boolean capturePointer();

    void releasePointer();

    @Override
    void close();
}
