package dev.reins.app.wire;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import java.util.regex.Pattern;

/**
 * On Windows a socket's path is a file that holds the name of a pipe. Pipes' names are shared by all users, so the
 * name is new each time, and nobody else can take it first.
 */
public final class PipeAddress {
    /** A pipe cannot be closed in one direction, so a client ends its requests with this byte, which JSON forbids. */
    public static final byte END_OF_REQUESTS = 4;

    private static final String PREFIX = "\\\\.\\pipe\\reins-";

    private PipeAddress() {}

    public static String newName() {
        return PREFIX + UUID.randomUUID();
    }

    public static String nameIn(Path file) throws IOException {
        if (!Files.exists(file)) {
            throw new IOException("there is no such file");
        }
        String name = Files.readString(file, StandardCharsets.ISO_8859_1).strip();
        if (!name.matches(Pattern.quote(PREFIX) + "[0-9a-f-]+")) {
            throw new IOException("that file names no pipe of Reins");
        }
        return name;
    }
}
