package dev.reins.engine.input;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What the keys mean just now, with the active group and Caps Lock taken into account.
 *
 * @param strokes how to type each code point that one keystroke can type
 * @param remappedModifiers keys that act as a modifier away from its usual place, as Caps Lock often does for Control
 */
public record KeyLayout(Map<Integer, Keystroke> strokes, Map<Key, Modifier> remappedModifiers) {
    /** A key, and the modifier keys to hold around it. */
    public record Keystroke(Key key, List<Key> modifiers) {}

    public Optional<Keystroke> strokeFor(int codePoint) {
        return Optional.ofNullable(strokes.get(codePoint));
    }

    public Set<Key> keysActingAs(Modifier modifier) {
        Set<Key> keys = EnumSet.of(modifier.left(), modifier.right());
        for (Map.Entry<Key, Modifier> remapped : remappedModifiers.entrySet()) {
            if (remapped.getValue() == modifier) {
                keys.add(remapped.getKey());
            }
        }
        return keys;
    }
}
