package dev.reins.engine.settings;

import dev.reins.engine.input.ChordName;
import dev.reins.engine.input.KeyName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is particular to one game.
 *
 * @param command empty if Reins cannot start the game
 * @param windowTitle text that the game's title contains
 * @param allowedKeys the only keys that may be pressed; null allows all that are not denied
 */
public record Profile(
        String name,
        List<String> command,
        @Nullable String windowTitle,
        MoveKeys move,
        List<Gate> gates,
        List<ChordName> deniedKeys,
        @Nullable List<KeyName> allowedKeys) {

    /** The profile of a game that has no file. */
    public static Profile plain(String name) {
        return new Profile(name, List.of(), null, MoveKeys.WASD, List.of(), List.of(), null);
    }

    public Profile withGates(List<Gate> others) {
        return new Profile(name, command, windowTitle, move, others, deniedKeys, allowedKeys);
    }

    public boolean isPlain() {
        return equals(plain(name));
    }
}
