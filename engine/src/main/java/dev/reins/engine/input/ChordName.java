package dev.reins.engine.input;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Keys that are down together, as settings name them: {@code Control+Shift+Backspace}. */
public record ChordName(List<KeyName> keys) {
    // A plus that follows another, or stands alone, is the key itself.
    private static final Pattern SEPARATOR = Pattern.compile("(?<=[^+\\p{javaWhitespace}])\\p{javaWhitespace}*+\\+");

    public static Optional<ChordName> parse(String text) {
        List<KeyName> keys = new ArrayList<>();
        for (String part : SEPARATOR.split(text, -1)) {
            Optional<KeyName> key = KeyName.parse(part);
            if (key.isEmpty()) {
                return Optional.empty();
            }
            keys.add(key.get());
        }
        return Optional.of(new ChordName(List.copyOf(keys)));
    }

    /** For chords that are spelt in the source. */
    public static ChordName of(String text) {
        return parse(text).orElseThrow(() -> new IllegalArgumentException("Not a chord: " + text));
    }

    public Chord on(KeyLayout layout) {
        InputSet[] parts = new InputSet[keys.size()];
        for (int i = 0; i < parts.length; i++) {
            parts[i] = InputSet.of(keys.get(i).keysOn(layout));
        }
        return new Chord(text(), parts);
    }

    @JsonValue
    public String text() {
        return keys.stream().map(KeyName::text).collect(Collectors.joining("+"));
    }
}
