package dev.reins.platform.x11;

import dev.reins.engine.input.Key;
import dev.reins.engine.input.KeyLayout;
import dev.reins.engine.input.Modifier;
import dev.reins.platform.seat.Keystrokes;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** Works out a {@link KeyLayout} by trying each key of an XKB keymap, under the locks and group of the moment. */
final class Keymap {
    private static final int LEVEL_THREE_SHIFT = 0xFE03;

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
        Optional<Key> altGr = symbols.keySet().stream()
                .filter(key -> symbols.getOrDefault(key, 0) == LEVEL_THREE_SHIFT)
                .findFirst();
        return new KeyLayout(Keystrokes.of(this::tryKeys, altGr), remappedModifiers(symbols));
    }

    private void tryKeys(List<Key> modifiers, Collection<Key> keys, ObjIntConsumer<Key> typed) {
        long state = stateWith(modifiers);
        keys.forEach(key -> typed.accept(key, Xkb.stateKeyGetUtf32(state, Codes.of(key))));
        Xkb.stateUnref(state);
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
