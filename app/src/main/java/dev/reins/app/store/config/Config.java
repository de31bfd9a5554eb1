package dev.reins.app.store.config;

import dev.reins.app.seat.SeatSettings;
import dev.reins.engine.settings.Settings;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All of {@code config.toml}. A wrong value is a refusal that names the file, line, value and range. */
public record Config(
        Settings settings,
        RecordingLimits recordings,
        List<HostAddress> hosts,
        @Nullable ModelEndpoint transform,
        SeatSettings seat) {
    public static final Config DEFAULTS =
            new Config(Settings.DEFAULTS, RecordingLimits.DEFAULTS, List.of(), null, SeatSettings.DEFAULTS);

    /** For a file that the user named, and that must exist. */
    public static Config read(Path file) {
        return ConfigReader.read(Source.read(file));
    }

    /** For the usual place. A broken link is not the lack of a file: it would drop the user's gates. */
    public static Config readIfPresent(Path file) {
        return Files.notExists(file, LinkOption.NOFOLLOW_LINKS) ? DEFAULTS : read(file);
    }

    /** For text that is being edited. Errors call it {@code name}. */
    public static Config parse(String name, String text) {
        return ConfigReader.read(new Source(name, text));
    }
}
