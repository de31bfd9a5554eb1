package dev.reins.app.games;

import dev.reins.platform.Platform;

/** Where a game is started. */
public enum SeatKind {
    PRIVATE,
    DESKTOP;

    /** Windows has no private seat. */
    public static SeatKind usual() {
        return Platform.isWindows() ? DESKTOP : PRIVATE;
    }
}
