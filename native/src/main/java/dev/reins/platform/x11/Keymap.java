package dev.reins.platform.x11;

import dev.reins.engine.input.Key;
import dev.reins.engine.input.KeyLayout;
import dev.reins.engine.input.KeyLayout.Keystroke;
import dev.reins.engine.input.Modifier;
import java.util.Collection;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Works out a {@link KeyLayout} by trying each key of an XKB keymap, under the locks and group of the moment. */
final class Keymap {
    private static final int LEVEL_THREE_SHIFT = 0xFE03;

    // Many keyboards lack these, so a character comes from them only if no other key types it.
    private static final List<Key> RARE = List.of(Key.INTL_BACKSLASH, Key.INTL_RO, Key.INTL_YEN);

    private final long keymap;
    private final int lockedMods;
    private final int group;

    Keymap(long keymap, int lockedMods, int group) {
        this.keymap = keymap;
        this.lockedMods = lockedMods;
        this.group = group;
    }

    KeyLayout layout() {
        Map<Key, Integer> symbols = new EnumMap<>(Key.class);
        long state = stateWith(List.of());
        for (Key key : Key.values()) {
            symbols.put(key, Xkb.stateKeyGetOneSym(state, Codes.of(key)));
        }
        Xkb.stateUnref(state);
        return new KeyLayout(strokes(levels(symbols)), remappedModifiers(symbols));
    }

    private static List<List<Key>> levels(Map<Key, Integer> symbols) {
        for (Map.Entry<Key, Integer> symbol : symbols.entrySet()) {
            if (symbol.getValue() == LEVEL_THREE_SHIFT) {
                Key altGr = symbol.getKey();
                return List.of(List.of(), List.of(Key.SHIFT_LEFT), List.of(altGr), List.of(Key.SHIFT_LEFT, altGr));
            }
        }
        return List.of(List.of(), List.of(Key.SHIFT_LEFT));
    }

    private Map<Integer, Keystroke> strokes(List<List<Key>> levels) {
        Set<Key> common = EnumSet.range(Key.KEY_A, Key.CAPS_LOCK);
        RARE.forEach(common::remove);
        Map<Integer, Keystroke> strokes = new HashMap<>();
        addStrokes(strokes, common, levels.subList(0, 2));
        addStrokes(strokes, RARE, levels.subList(0, 2));
        addStrokes(strokes, common, levels.subList(2, levels.size()));
        addStrokes(strokes, RARE, levels.subList(2, levels.size()));
        return Map.copyOf(strokes);
    }

    private void addStrokes(Map<Integer, Keystroke> strokes, Collection<Key> keys, List<List<Key>> levels) {
        for (List<Key> modifiers : levels) {
            long state = stateWith(modifiers);
            for (Key key : keys) {
                int typed = Xkb.stateKeyGetUtf32(state, Codes.of(key));
                if (typed == '\r' || typed == '\t' || !Character.isISOControl(typed)) {
                    strokes.putIfAbsent(typed == '\r' ? '\n' : typed, new Keystroke(key, modifiers));
                }
            }
            Xkb.stateUnref(state);
        }
    }

    private static Map<Key, Modifier> remappedModifiers(Map<Key, Integer> symbols) {
        Map<Key, Modifier> remapped = new EnumMap<>(Key.class);
        for (Map.Entry<Key, Integer> symbol : symbols.entrySet()) {
            Modifier modifier = modifierFor(symbol.getValue());
            if (modifier != null && symbol.getKey() != modifier.left() && symbol.getKey() != modifier.right()) {
                remapped.put(symbol.getKey(), modifier);
            }
        }
        return Map.copyOf(remapped);
    }

    /** Each pair is a left and a right keysym. X's Meta is a name for Alt; the logo key is Super or Hyper. */
    private static @Nullable Modifier modifierFor(int keysym) {
        return switch (keysym) {
            case 0xFFE1, 0xFFE2 -> Modifier.SHIFT;
            case 0xFFE3, 0xFFE4 -> Modifier.CONTROL;
            case 0xFFE7, 0xFFE8, 0xFFE9, 0xFFEA -> Modifier.ALT;
            case 0xFFEB, 0xFFEC, 0xFFED, 0xFFEE -> Modifier.META;
            default -> null;
        };
    }

    private long stateWith(List<Key> held) {
        long state = Xkb.stateNew(keymap);
        Xkb.stateUpdateMask(state, 0, 0, lockedMods, 0, 0, group);
        for (Key key : held) {
            Xkb.stateUpdateKey(state, Codes.of(key), Xkb.KEY_DOWN);
        }
        return state;
    }
}
