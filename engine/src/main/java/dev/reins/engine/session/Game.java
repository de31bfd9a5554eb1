package dev.reins.engine.session;

import dev.reins.engine.seat.Seat;
import dev.reins.engine.seat.WindowInfo;
import dev.reins.engine.settings.Profile;

/** The window that the session is armed on. */
public record Game(Place place, WindowInfo window, Profile profile) {
    public long windowId() {
        return window.window();
    }

    public Seat seat() {
        return place.seat();
    }

    public boolean isSameWindowAs(Game other) {
        return place.equals(other.place) && windowId() == other.windowId();
    }
}
