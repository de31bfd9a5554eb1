package dev.reins.app.games;

import dev.reins.engine.caller.Caller;
import dev.reins.engine.settings.Profile;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What someone asked to have launched.
 *
 * @param profile null leaves it to the window's title
 */
record Wish(String name, List<String> command, @Nullable Profile profile, SeatKind seat, Caller caller) {
    Optional<String> windowTitle() {
        return Optional.ofNullable(profile).map(Profile::windowTitle);
    }
}
