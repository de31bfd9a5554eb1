package dev.reins.engine.settings;

import dev.reins.engine.input.Key;
import dev.reins.engine.input.KeyName;

/** The keys that walk the player. */
public record MoveKeys(KeyName forward, KeyName back, KeyName left, KeyName right) {
    public static final MoveKeys WASD = new MoveKeys(
            new KeyName.Position(Key.KEY_W),
            new KeyName.Position(Key.KEY_S),
            new KeyName.Position(Key.KEY_A),
            new KeyName.Position(Key.KEY_D));
}
