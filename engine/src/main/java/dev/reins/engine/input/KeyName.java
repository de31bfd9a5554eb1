package dev.reins.engine.input;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** A key as a person or an agent names it, before a layout says which key that is. */
public sealed interface KeyName {
    /** Reads a W3C code, a common alias or one character, in any letter case. */
    static Optional<KeyName> parse(String text) {
        return KeyAliases.lookUp(text);
    }

    /** The key to press for this name, if the layout has one. */
    Optional<Key> keyOn(KeyLayout layout);

    /** Every key that counts as this name when a rule is matched. */
    Set<Key> keysOn(KeyLayout layout);

    /** The spelling that {@link #parse} reads back. */
    @JsonValue
    String text();

    record Position(Key key) implements KeyName {
        @Override
        public Optional<Key> keyOn(KeyLayout layout) {
            return Optional.of(key);
        }

        @Override
        public Set<Key> keysOn(KeyLayout layout) {
            return Set.of(key);
        }

        @Override
        public String text() {
            return key.code();
        }
    }

    record EitherSide(Modifier modifier) implements KeyName {
        @Override
        public Optional<Key> keyOn(KeyLayout layout) {
            return Optional.of(modifier.left());
        }

        @Override
        public Set<Key> keysOn(KeyLayout layout) {
            return layout.keysActingAs(modifier);
        }

        @Override
        public String text() {
            return modifier.label();
        }
    }

    record Typing(int codePoint) implements KeyName {
        @Override
        public Optional<Key> keyOn(KeyLayout layout) {
            return layout.strokeFor(Character.toLowerCase(codePoint))
                    .or(() -> layout.strokeFor(codePoint))
                    .map(KeyLayout.Keystroke::key);
        }

        /** A rule on a letter must not lapse under a layout that lacks it, such as a Russian one. Games then go by its usual place. */
        @Override
        public Set<Key> keysOn(KeyLayout layout) {
            Optional<Key> key = keyOn(layout);
            if (key.isEmpty() && codePoint < 128 && Character.isLetterOrDigit(codePoint)) {
                return Set.of(Key.valueOf(
                        (Character.isDigit(codePoint) ? "DIGIT_" : "KEY_") + text().toUpperCase(Locale.ROOT)));
            }
            return key.isPresent() ? Set.of(key.get()) : Set.of();
        }

        @Override
        public String text() {
            return Character.toString(codePoint);
        }
    }
}
