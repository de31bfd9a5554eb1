package dev.reins.app.wire.client;

import java.io.IOException;
import java.nio.file.Path;

/** No engine is behind a socket, or it went away or fell silent. */
public final class Unreachable extends RuntimeException {
    Unreachable(Path socket, IOException cause) {
        super("No answer from Reins at " + socket + " (" + cause.getMessage() + ").", cause);
    }
}
