package dev.reins.app.console.core;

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
        Unsaved unsaved,
        Memory memory) {

    /** For reading alone: whatever changes something goes through the {@link #invoker}. */
    public Engine engine() {
        return host.engine();
    }
}
