package dev.reins.engine.settings;

import dev.reins.engine.seat.WindowInfo;
import java.util.Optional;

/** The port to the stored profiles. A file that cannot be read is a refusal that names it and the line. */
public interface Profiles {
    Optional<Profile> named(String name);

    /** The profile whose {@code window_title} recognises this title. */
    Optional<Profile> recognising(String windowTitle);

    /** The profile that recognises the window, or else a plain one. */
    default Profile forWindow(WindowInfo window) {
        return recognising(window.title())
                .orElseGet(() -> Profile.plain(window.appId().isBlank() ? window.title() : window.appId()));
    }
}
