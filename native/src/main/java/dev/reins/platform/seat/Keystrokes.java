package dev.reins.platform.seat;

import dev.reins.engine.input.Key;
import dev.reins.engine.input.KeyLayout.Keystroke;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ObjIntConsumer;

/** Finds the simplest keystroke for each character, by trying every key at every level of a layout. */
public final class Keystrokes {
    // Many keyboards lack these, so a character comes from them only if no other key types it.
    private static final List<Key> RARE = List.of(Key.INTL_BACKSLASH, Key.INTL_RO, Key.INTL_YEN);

    /** A system's layout. */
    public interface Typist {
        /** Gives each key with the code point that it types under these modifiers, or with 0. */
        void tryKeys(List<Key> modifiers, Collection<Key> keys, ObjIntConsumer<Key> typed);
    }

    private Keystrokes() {}

    public static Map<Integer, Keystroke> of(Typist typist, Optional<Key> altGr) {
        Set<Key> common = EnumSet.range(Key.KEY_A, Key.CAPS_LOCK);
        RARE.forEach(common::remove);
        Map<Integer, Keystroke> strokes = new HashMap<>();
        addLevels(strokes, typist, common, List.of(List.of(), List.of(Key.SHIFT_LEFT)));
        altGr.ifPresent(key -> addLevels(strokes, typist, common, List.of(List.of(key), List.of(Key.SHIFT_LEFT, key))));
        return Map.copyOf(strokes);
    }

    private static void addLevels(
            Map<Integer, Keystroke> strokes, Typist typist, Set<Key> common, List<List<Key>> levels) {
        for (Collection<Key> keys : List.of(common, RARE)) {
            for (List<Key> modifiers : levels) {
                typist.tryKeys(modifiers, keys, (key, typed) -> {
                    if (typed == '\r' || typed == '\t' || !Character.isISOControl(typed)) {
                        strokes.putIfAbsent(typed == '\r' ? '\n' : typed, new Keystroke(key, modifiers));
                    }
                });
            }
        }
    }
}
