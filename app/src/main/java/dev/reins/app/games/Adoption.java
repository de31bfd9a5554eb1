package dev.reins.app.games;

import dev.reins.engine.core.StateDump;
import dev.reins.engine.json.Json;
import dev.reins.engine.seat.Desktop;
import dev.reins.engine.seat.WindowInfo;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A window that a launch has taken for its game's. The id is of this window's life alone, and grants nothing. */
record Adoption(UUID id, Sighted sighted, WindowInfo window) {
    /** Null if its process is unknown, or is no longer the one that was seen. */
    StateDump.@Nullable Provenance provenance(UUID launch, Wish wish) {
        return sighted.process()
                .filter(ProcessHandle::isAlive)
                .flatMap(process -> process.info()
                        .startInstant()
                        .map(start -> new StateDump.Provenance(
                                id,
                                launch,
                                wish.name(),
                                Json.word(wish.seat()),
                                window.window(),
                                process.pid(),
                                start.toEpochMilli())))
                .orElse(null);
    }

    /** Whether the window exists, and is still that of the process that was seen. */
    boolean isStillOn(Desktop desktop) {
        return desktop.describe(window.window()).isPresent()
                && sighted.process()
                        .map(process -> process.isAlive() && process.pid() == desktop.processOf(window.window()))
                        .orElse(true);
    }
}
