package dev.reins.app.store;

import dev.reins.engine.action.BadValue;
import dev.reins.engine.action.Param;
import dev.reins.engine.action.Params;
import dev.reins.engine.refusal.Excerpt;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** A parameter that names a file. */
public final class PathParam {
    private PathParam() {}

    /** A relative path would start from the engine's folder, and not from the caller's. */
    public static Param<Path> absolute(String name, String description) {
        return Params.text(name, description + " A full path.", 4096)
                .format("path")
                .map(PathParam::parse);
    }

    private static Path parse(String text) {
        try {
            Path path = Path.of(text);
            if (path.isAbsolute()) {
                return path;
            }
        } catch (InvalidPathException _) {
            // Refused below.
        }
        throw new BadValue("must be a full path, not " + Excerpt.of(text));
    }
}
