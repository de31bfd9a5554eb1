package dev.reins.app.console.core;

import dev.reins.app.instance.Instance;
import dev.reins.engine.core.Engine;
import dev.reins.engine.session.Place;
import java.util.List;
import java.util.Optional;

/** The running instance, as the console needs it. */
public interface ConsoleHost {
    Engine engine();

    Instance instance();

    /** The seat whose windows can be armed just now. */
    Optional<Place> place();

    /** Starts a game on a private seat and arms it. Blocks until then. */
    void launch(List<String> command);

    /** Whether closing the console would end a game. */
    boolean hasLaunchedGame();
}
