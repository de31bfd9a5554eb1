package dev.reins.engine.seat;

import dev.reins.engine.sight.FrameSource;

/** A display with its own focus and key state. */
public interface Seat extends AutoCloseable {
    /** For the tick thread alone. */
    InputSink sink();

    /** For the tick thread alone. Its answers reflect all that the sink has flushed. */
    SeatProbe probe();

    Desktop desktop();

    FrameSource frames();

    /** Starts the listener, and returns once no event can be missed. Called once. */
    void listen(SeatEvents events);

    /** Names the window whose focus the listener reports; 0 for none. Any thread may call it. */
    void watch(long window);

    @Override
    void close();
}
