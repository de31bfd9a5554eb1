package dev.reins.app.games;

import dev.reins.app.seat.Family;
import dev.reins.engine.session.Place;
import java.util.List;
import java.util.function.Function;

/**
 * A seat that is ready for one game.
 *
 * @param clearAway ends a private seat with all that runs on it, and leaves the desktop as it is
 */
record Venue(Place place, Function<List<String>, Family> start, Runnable clearAway) implements AutoCloseable {
    @Override
    public void close() {
        clearAway.run();
    }
}
