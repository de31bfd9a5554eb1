package dev.reins.app.store.config;

import dev.reins.engine.refusal.Excerpt;
import dev.reins.engine.refusal.Refusal;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.tomlj.MutableTomlTable;
import org.tomlj.TomlTable;

/** A TOML table whose keys, in any letter case, are all known. */
final class Section {
    private final Source source;
    private final String name;
    private final int line;
    private final Map<String, Value> values = new HashMap<>();

    Section(Source source, String name, int line, TomlTable table, List<String> known) {
        this.source = source;
        this.name = name;
        this.line = line;
        for (Map.Entry<String, Object> entry : table.entrySet()) {
            String key = entry.getKey().toLowerCase(Locale.ROOT);
            int at = Objects.requireNonNull(table.inputPositionOf(List.of(entry.getKey())))
                    .line();
            if (!known.contains(key)) {
                throw source.faultAt(
                        at,
                        Excerpt.of(entry.getKey()) + " is not a setting " + place() + ". Those are "
                                + String.join(", ", known) + ".");
            }
            Value value = new Value(source, name.isEmpty() ? key : name + "." + key, at, entry.getValue());
            Value earlier = values.putIfAbsent(key, value);
            if (earlier != null) {
                throw value.fault("is already set on line " + earlier.line() + ", in another letter case. Keep one.");
            }
        }
    }

    Optional<Value> find(String key) {
        return Optional.ofNullable(values.get(key));
    }

    /** The table under this key, which reads as empty if it is left out. */
    Section section(String key, String... known) {
        return find(key)
                .map(value -> value.section(known))
                .orElseGet(() -> new Section(source, key, line, MutableTomlTable.create(), List.of()));
    }

    int integer(String key, int min, int max, int otherwise) {
        return find(key).map(value -> value.integer(min, max)).orElse(otherwise);
    }

    /** The list under this key, which reads as empty if it is left out. */
    <T> List<T> list(String key, Function<Value, T> item) {
        return find(key).map(value -> value.list(item)).orElse(List.of());
    }

    Refusal fault(String sentence) {
        return source.faultAt(line, sentence);
    }

    private String place() {
        return name.isEmpty() ? "at the top of the file" : "under [" + name + "]";
    }
}
