package dev.reins.app.store.config;

import dev.reins.engine.input.ChordName;
import dev.reins.engine.input.KeyName;
import dev.reins.engine.json.Json;
import dev.reins.engine.refusal.Excerpt;
import dev.reins.engine.refusal.Refusal;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tomlj.TomlArray;
import org.tomlj.TomlTable;

/** One TOML value and where it stands, so that a wrong one is refused by file, line, value and range. */
record Value(Source source, String name, int line, Object raw) {
    int integer(int min, int max) {
        if (raw instanceof Long number && number >= min && number <= max) {
            return number.intValue();
        }
        throw mustBe("a whole number from " + min + " to " + max);
    }

    double share() {
        if (raw instanceof Number number && number.doubleValue() >= 0 && number.doubleValue() <= 1) {
            return number.doubleValue();
        }
        throw mustBe("a share of the window, from 0 to 1");
    }

    String string() {
        if (raw instanceof String text) {
            return text;
        }
        throw mustBe("text in quotes");
    }

    /** Text that says something, less the space around it. */
    String words() {
        if (string().isBlank()) {
            throw mustBe("some text");
        }
        return string().strip();
    }

    <E extends Enum<E>> E choice(Class<E> type) {
        List<E> choices = List.of(type.getEnumConstants());
        return choices.stream()
                .filter(choice -> raw instanceof String word && choice.name().equalsIgnoreCase(word.strip()))
                .findFirst()
                .orElseThrow(() -> mustBe(choices.stream()
                        .map(choice -> Excerpt.of(Json.word(choice)))
                        .collect(Collectors.joining(", ", "one of ", ""))));
    }

    KeyName key() {
        return KeyName.parse(string()).orElseThrow(() -> mustBe("one key's name, such as \"KeyW\" or \"ArrowUp\""));
    }

    ChordName chord() {
        return ChordName.parse(string())
                .orElseThrow(() -> mustBe("a key's name or a chord, such as \"KeyG\" or \"Control+Shift+F1\""));
    }

    <T> List<T> list(Function<Value, T> item) {
        if (!(raw instanceof TomlArray array)) {
            throw raw instanceof TomlTable
                    ? fault("must be a list. Start each of its tables with [[" + name + "]].")
                    : mustBe("a list in square brackets");
        }
        return IntStream.range(0, array.size())
                .mapToObj(i -> new Value(
                        source,
                        name,
                        Objects.requireNonNull(array.inputPositionOf(i)).line(),
                        array.get(i)))
                .map(item)
                .toList();
    }

    Section section(String... known) {
        if (raw instanceof TomlTable table) {
            return new Section(source, name, line, table, List.of(known));
        }
        throw mustBe("a table of " + String.join(", ", known));
    }

    Refusal mustBe(String range) {
        return fault("must be " + range + ", not " + shown() + ".");
    }

    /** {@code predicate} completes a sentence that starts with this value's name. */
    Refusal fault(String predicate) {
        return source.faultAt(line, name + " " + predicate);
    }

    private String shown() {
        return switch (raw) {
            case String text -> Excerpt.of(text);
            case TomlArray array when array.size() == 0 -> "an empty list";
            case TomlArray array -> "the list " + Excerpt.of(array.toList().toString());
            case TomlTable _ -> "a table";
            default -> raw.toString();
        };
    }
}
