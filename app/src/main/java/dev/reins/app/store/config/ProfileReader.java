package dev.reins.app.store.config;

import dev.reins.engine.refusal.Excerpt;
import dev.reins.engine.settings.MoveKeys;
import dev.reins.engine.settings.Profile;
import java.util.List;

/** The names and ranges of a profile's fields. */
public final class ProfileReader {
    static final String WINDOW_TITLE = "window_title";

    private ProfileReader() {}

    /** For text that is being edited. A wrong value is a refusal that names the line. */
    public static Profile parse(String name, String text) {
        return read(name, new Source(name + ProfileFolder.EXTENSION, text));
    }

    static Profile read(String name, Source source) {
        Section file = source.parse("command", WINDOW_TITLE, "denied_keys", "allowed_keys", "move", "gates");
        return new Profile(
                name,
                file.find("command").map(ProfileReader::command).orElse(List.of()),
                file.find(WINDOW_TITLE).map(Value::words).orElse(null),
                move(file.section("move", "forward", "back", "left", "right")),
                GateTables.of(file),
                file.list("denied_keys", Value::chord),
                file.find("allowed_keys").map(value -> value.list(Value::key)).orElse(null));
    }

    private static List<String> command(Value value) {
        List<String> command = value.list(Value::string);
        if (!command.isEmpty() && command.getFirst().isBlank()) {
            throw value.mustBe("a program and then its arguments");
        }
        // Typed in double quotes, "C:\new" holds a line break; and a review must show all that would run.
        if (command.stream().flatMapToInt(String::codePoints).anyMatch(Excerpt::isSteering)) {
            throw value.fault("has a control character. Put a path with backslashes in single quotes.");
        }
        return command;
    }

    private static MoveKeys move(Section table) {
        MoveKeys usual = MoveKeys.WASD;
        return new MoveKeys(
                table.find("forward").map(Value::key).orElse(usual.forward()),
                table.find("back").map(Value::key).orElse(usual.back()),
                table.find("left").map(Value::key).orElse(usual.left()),
                table.find("right").map(Value::key).orElse(usual.right()));
    }
}
