package dev.reins.engine.sight;

import boofcv.struct.image.GrayU8;
import java.util.concurrent.CompletableFuture;

/** Optical character recognition. */
public interface TextReader extends AutoCloseable {
    /** {@code confidence} runs from 0 to 100. */
    record Reading(String text, int confidence) {}

    enum Urgency {
        /** Goes ahead of the lines that wait. */
        PRESS_WAITS,
        IN_TURN
    }

    /** Reads one line of dark text on a light ground. It returns at once. Cancelling the result spares the work. */
    CompletableFuture<Reading> read(GrayU8 line, Urgency urgency);

    @Override
    void close();
}
