package dev.reins.engine.settings;

import java.util.Optional;

/** The port to the stored profiles. A file that cannot be read is a refusal that names it and the line. */
public interface Profiles {
    Optional<Profile> named(String name);

    /** The profile whose {@code window_title} recognises this title. */
    Optional<Profile> recognising(String windowTitle);
}
