package dev.reins.app.games;

import dev.reins.app.seat.Family;
import dev.reins.engine.session.Place;
import java.util.List;
import java.util.function.Function;

/**
 * A seat that is ready for one game.
 *
 * @param cutOff ends a private seat's processes without a word to its display, from any thread
 * @param clearAway ends a private seat with all that runs on it, and leaves the desktop as it is
 */
record Venue(Place place, Function<List<String>, Family> start, Runnable cutOff, Runnable clearAway)
        implements AutoCloseable {
    @Override
    public void close() {
        clearAway.run();
    }
}
