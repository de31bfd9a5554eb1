package dev.reins.app.store.config;

import java.util.Optional;
import org.tomlj.Toml;
import org.tomlj.TomlParseResult;

/** The TOML parser, which mostly lists a text's errors, but throws on some, such as one in an inline table left open. */
public final class TomlText {
    private TomlText() {}

    /** Empty for text that is so broken that the parser gave up. */
    public static Optional<TomlParseResult> parse(String text) {
        try {
            return Optional.of(Toml.parse(text));
        } catch (RuntimeException _) {
            return Optional.empty();
        }
    }
}
