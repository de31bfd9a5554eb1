package dev.reins.app.console.shell;

import javafx.scene.input.KeyCombination;

/** A key that works anywhere in the console. */
record Shortcut(String does, KeyCombination keys, Runnable action) {
    static Shortcut of(String does, String keys, Runnable action) {
        return new Shortcut(does, KeyCombination.valueOf(keys), action);
    }
}
