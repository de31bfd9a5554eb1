package dev.reins.engine.seat;

import dev.reins.engine.input.InputSet;
import dev.reins.engine.input.KeyLayout;

/** A seat as the guardian has it: it can watch and let go, and cannot press. */
public interface ReleaseOnlySeat extends AutoCloseable {
    /** Lets go of these inputs, modifiers last, and returns once the system has. Any thread may call it. */
    void release(InputSet inputs);

    /** Goes through the motions of {@link #release} with no effect, so that the first real one is fast. */
    void rehearse(InputSet inputs);

    KeyLayout layout();

    /** As {@link Seat#listen}, except that the core's input is reported too: only the core knows what it sent. */
    void listen(SeatEvents events);

    /** As {@link Seat#watch}. */
    void watch(long window);

    @Override
    void close();
}
