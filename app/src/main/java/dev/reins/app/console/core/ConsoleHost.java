package dev.reins.app.console.core;

import dev.reins.app.games.Launcher;
import dev.reins.app.hosts.HostPrompt;
import dev.reins.app.instance.Instance;
import dev.reins.app.recording.Recordings;
import dev.reins.engine.core.Engine;
import dev.reins.engine.input.Controls;
import dev.reins.engine.provider.calibration.AimProvider;
import dev.reins.engine.provider.screen.Screen;
import dev.reins.engine.session.Place;
import dev.reins.platform.Platform;
import dev.reins.platform.window.Overlay;
import java.util.List;
import java.util.Optional;

/** The running instance, as the console needs it. */
public interface ConsoleHost {
    Engine engine();

    Instance instance();

    /** For its marks and regions. */
    Screen screen();

    /** For a calibration's samples and figures. */
    AimProvider aim();

    /** For reading alone. */
    Recordings recordings();

    /** Keeps the console's keyboard and pointer from every window, and reports them, until the result is closed. */
    Platform.Running grabControls(Controls controls);

    /** The seat whose windows can be armed just now. */
    Optional<Place> place();

    /** Starts a game on a private seat and arms it. Blocks until then. */
    void launch(List<String> command);

    /** Ends the launched game that is armed, or whose seat's windows are listed. Blocks. */
    void endGame();

    /** The games that Reins has started and that still run. */
    List<Launcher.Summary> launched();

    /** The questions that linked hosts have open. It never waits. */
    List<HostPrompt> hostPrompts();

    /** Whether the panic keys are heard whichever of the desktop's windows has the focus. */
    boolean hasGlobalKeys();

    /** On the supervisor's display. */
    Overlay openOverlay();

    /** What another program runs to start this Reins. */
    String program();
}
