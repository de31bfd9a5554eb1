package dev.reins.app.console.games;

import dev.reins.app.console.core.CommandWords;
import dev.reins.engine.json.Json;
import java.util.EnumSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tomlj.MutableTomlArray;
import org.tomlj.TomlArray;

/**
 * One value of a TOML file, as a line of text in a form.
 *
 * @param path the table's name if it is in one, then its own
 * @param example shown while it is left out
 */
record Entry(String label, List<String> path, Kind kind, String example, List<String> choices) {
    enum Kind {
        TEXT,
        NUMBER,
        /** Words, with quotes around any that has a space. */
        COMMAND,
        /** The same, and commas may part them. */
        KEYS,
        CHOICE
    }

    /** Entries that are shown under one heading. */
    record Group(String title, String hint, int columns, List<Entry> entries) {}

    static Entry of(String label, String dottedPath, Kind kind, Object example) {
        return new Entry(label, List.of(dottedPath.split("\\.")), kind, example.toString(), List.of());
    }

    static <E extends Enum<E>> Entry choice(String label, String dottedPath, E usual) {
        return new Entry(
                label,
                List.of(dottedPath.split("\\.")),
                Kind.CHOICE,
                Json.word(usual),
                EnumSet.allOf(usual.getDeclaringClass()).stream()
                        .map(Json::word)
                        .toList());
    }

    String show(@Nullable Object value) {
        return switch (value) {
            case null -> "";
            case TomlArray array ->
                CommandWords.join(array.toList().stream().map(String::valueOf).toList());
            default -> value.toString();
        };
    }

    /** Null leaves it out. What is no number stays text, for the file's reader to refuse with its range. */
    @Nullable
    Object valueOf(String typed) {
        if (typed.isBlank()) {
            return null;
        }
        return switch (kind) {
            case TEXT, CHOICE -> typed;
            case NUMBER -> typed.strip().matches("-?\\d{1,18}") ? Long.valueOf(typed.strip()) : typed;
            case COMMAND -> MutableTomlArray.copyOf(CommandWords.of(typed));
            case KEYS -> MutableTomlArray.copyOf(CommandWords.of(typed.replaceAll("(?<=\\w['\"]?),", " ")));
        };
    }
}
