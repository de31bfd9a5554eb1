package dev.reins.app.command;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import picocli.CommandLine.IVersionProvider;

/** The version that the build stamped. */
public final class Version implements IVersionProvider {
    public static String number() {
        try (InputStream stamp = Version.class.getResourceAsStream("version.txt")) {
            return new String(Objects.requireNonNull(stamp).readAllBytes(), StandardCharsets.UTF_8).strip();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    public String[] getVersion() {
        return new String[] {"reins " + number()};
    }
}
