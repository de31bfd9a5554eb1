package dev.reins.engine.seat;

import java.nio.file.Path;
import java.util.Optional;

/**
 * Where a display is.
 *
 * @param name as the system names it, such as {@code :0}
 * @param authority the file with the cookie that opens it; empty for the user's own credentials
 */
public record DisplayAddress(String name, Optional<Path> authority) {
    public static DisplayAddress named(String name) {
        return new DisplayAddress(name, Optional.empty());
    }
}
