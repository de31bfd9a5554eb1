package dev.reins.engine.session;

import dev.reins.engine.seat.Seat;
import dev.reins.engine.seat.WindowInfo;
import dev.reins.engine.settings.Profile;

/**
 * The window that the session is armed on.
 *
 * @param followedFrom the window that this one took the place of within one session, or 0
 */
public record Game(Place place, WindowInfo window, Profile profile, long followedFrom) {
    public Game(Place place, WindowInfo window, Profile profile) {
        this(place, window, profile, 0);
    }

    public long windowId() {
        return window.window();
    }

    public Seat seat() {
        return place.seat();
    }

    public boolean isSameWindowAs(Game other) {
        return place.equals(other.place) && windowId() == other.windowId();
    }

    /** Whether this is the session that the earlier game was in, on its window or on the one that replaced that. */
    public boolean continues(Game earlier) {
        return isSameWindowAs(earlier) || (place.equals(earlier.place) && followedFrom == earlier.windowId());
    }
}
