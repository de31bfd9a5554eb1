package dev.reins.app.store.config;

import dev.reins.app.store.UserFiles;
import dev.reins.engine.action.Action;
import dev.reins.engine.action.Param;
import dev.reins.engine.action.Params;
import dev.reins.engine.action.Risk;
import dev.reins.engine.refusal.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The owner's actions on the settings. They pass text, so that the user's comments and order are kept. */
public final class SettingsActions {
    public static final String PROVIDER = "settings";

    private static final String STORED = "file, text, any problem in it, and restart_needed.";
    private static final Param<String> TEXT =
            Params.text("text", "The whole file, in TOML.", Source.MAX_BYTES).example("limits.max_hold_ms = 10000");

    private final Path file;
    private final Config inForce;

    /**
     * The settings as they are on disk.
     *
     * @param text the defaults, spelt out, while there is no file
     * @param restartNeeded whether the file says something other than what Reins was started with
     */
    public record Stored(String file, String text, @Nullable String problem, boolean restartNeeded) {}

    public SettingsActions(Path file, Config inForce) {
        this.file = file;
        this.inForce = inForce;
    }

    public List<Action> all() {
        return List.of(
                Action.declare(PROVIDER, "read", "Read the settings")
                        .help("Reads the settings' file, or the defaults if there is none.")
                        .risk(Risk.READ)
                        .returns(STORED)
                        .answers((_, _) -> read()),
                Action.declare(PROVIDER, "save", "Save the settings")
                        .help("Checks the text, then replaces the settings' file. It applies from the next start.")
                        .params(TEXT)
                        .risk(Risk.PRIVILEGED)
                        .returns(STORED)
                        .answers((arguments, _) -> save(arguments.get(TEXT))));
    }

    private Stored read() {
        String text = Files.notExists(file, LinkOption.NOFOLLOW_LINKS)
                ? defaults()
                : Source.read(file).text();
        try {
            return new Stored(
                    file.toString(),
                    text,
                    null,
                    !Config.parse(file.toString(), text).equals(inForce));
        } catch (Refusal wrong) {
            return new Stored(file.toString(), text, wrong.getMessage(), true);
        }
    }

    private Stored save(String text) {
        Config.parse(file.toString(), text);
        try {
            UserFiles.replace(file, text);
        } catch (IOException failure) {
            throw UserFiles.cannot("write", file, failure);
        }
        return read();
    }

    private static String defaults() {
        try (InputStream in = SettingsActions.class.getResourceAsStream("defaults.toml")) {
            return new String(Objects.requireNonNull(in).readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
