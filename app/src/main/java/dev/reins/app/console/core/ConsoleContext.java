package dev.reins.app.console.core;

import dev.reins.app.games.SeatKind;
import dev.reins.engine.core.Engine;

/** All that a panel is given. Unless they say otherwise, its parts are for the JavaFX thread. */
public record ConsoleContext(
        ConsoleHost host,
        Pulse pulse,
        Threads threads,
        Invoker invoker,
        Notices notices,
        Dialogs dialogs,
        Navigation navigation,
        Launches launches,
        TargetPicker picker,
        Theme theme,
        OwnerColours owners,
        Memory memory) {

    /** For reading alone: whatever changes something goes through the {@link #invoker}. */
    public Engine engine() {
        return host.engine();
    }

    /** Whether a game runs on a private seat, and so would end with it. */
    public boolean runsLaunchedGame() {
        return host.launched().stream().anyMatch(launch -> launch.seat() == SeatKind.PRIVATE);
    }
}
