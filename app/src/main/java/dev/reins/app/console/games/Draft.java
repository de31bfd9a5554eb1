package dev.reins.app.console.games;

import dev.reins.app.command.Failure;
import dev.reins.app.store.config.TomlText;
import dev.reins.engine.refusal.Refusal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.tomlj.MutableTomlTable;
import org.tomlj.Toml;
import org.tomlj.TomlInvalidTypeException;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlTable;

/** A TOML file that is being edited. Its text is the truth: a field changes one value there, and keeps the comments. */
final class Draft {
    private static final Pattern PLACE = Pattern.compile("(?s).*?, line (\\d+): (.*)");

    private final StringProperty text = new SimpleStringProperty("");
    private final StringProperty stored = new SimpleStringProperty("");
    private final BooleanBinding changed = text.isNotEqualTo(stored);
    private final ReadOnlyObjectWrapper<Optional<Problem>> problem = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final Consumer<String> check;

    /** Fields whose typing could not be written. Until each is mended or refilled, the text is not what the form shows. */
    private final Map<Entry, Problem> unwritten = new LinkedHashMap<>();

    private Optional<TomlParseResult> parsed = TomlText.parse("");

    /** {@code line} is 0 for a problem that is on none. */
    record Problem(int line, String message) {
        static Problem of(String refusal) {
            Matcher place = PLACE.matcher(refusal);
            return place.matches()
                    ? new Problem(Integer.parseInt(place.group(1)), "Line " + place.group(1) + ": " + place.group(2))
                    : new Problem(0, refusal);
        }
    }

    /** {@code check} refuses text that cannot be saved. */
    Draft(Consumer<String> check) {
        this.check = check;
        text.subscribe(_ -> {
            unwritten.clear();
            judge();
        });
    }

    StringProperty text() {
        return text;
    }

    BooleanBinding changed() {
        return changed;
    }

    ReadOnlyObjectProperty<Optional<Problem>> problem() {
        return problem.getReadOnlyProperty();
    }

    /** Whether this is still what the editing began from. */
    boolean isBasedOn(String onDisk) {
        return stored.get().equals(tidy(onDisk));
    }

    /** Takes what is on disk, unless that would throw edits away. */
    void load(String onDisk) {
        if (!changed.get() || text.get().equals(tidy(onDisk))) {
            stored.set(tidy(onDisk));
            revert();
        }
    }

    void saved(String written) {
        stored.set(tidy(written));
    }

    void revert() {
        text.set(stored.get());
        judge();
    }

    /** Fields cannot be trusted with a file that is not TOML at all. */
    boolean isWellFormed() {
        return parsed.filter(file -> !file.hasErrors()).isPresent();
    }

    String read(Entry entry) {
        Object value = parsed.orElse(null);
        for (String key : entry.path()) {
            value = value instanceof TomlTable table ? table.get(List.of(spelling(table, key))) : null;
        }
        return entry.show(value);
    }

    void write(Entry entry, String typed) {
        unwritten.remove(entry);
        Map<Entry, Problem> others = new LinkedHashMap<>(unwritten);
        try {
            Object value = entry.valueOf(typed);
            MutableTomlTable file = Toml.parse(text.get());
            String outer = spelling(file, entry.path().getFirst());
            boolean isNested = entry.path().size() > 1;
            MutableTomlTable table = isNested ? file.getOrCreateTable(List.of(outer)) : file;
            List<String> key = List.of(spelling(table, entry.path().getLast()));
            if (value != null) {
                table.set(key, value);
            } else {
                table.remove(key);
                if (isNested && table.isEmpty()) {
                    file.remove(List.of(outer));
                }
            }
            text.set(file.toToml());
            unwritten.putAll(others);
        } catch (Failure | TomlInvalidTypeException unusable) {
            unwritten.put(entry, new Problem(0, String.valueOf(unusable.getMessage())));
        }
        judge();
    }

    private void judge() {
        parsed = TomlText.parse(text.get());
        try {
            check.accept(text.get());
            problem.set(unwritten.values().stream().findFirst());
        } catch (Refusal wrong) {
            problem.set(Optional.of(Problem.of(wrong.getMessage())));
        }
    }

    private static String spelling(TomlTable table, String key) {
        return table.keySet().stream().filter(key::equalsIgnoreCase).findFirst().orElse(key);
    }

    /** A text area drops carriage returns, which would make an untouched file look edited. */
    private static String tidy(String text) {
        return text.replace("\r\n", "\n");
    }
}
