package dev.reins.app.console.core;

import dev.reins.engine.json.Json;
import javafx.css.PseudoClass;
import javafx.scene.Node;

/** What a colour says. In a stylesheet, a node that has a tone offers it as -tone-fg, -tone-emphasis, -tone-muted and -tone-subtle. */
public enum Tone {
    NEUTRAL,
    ACCENT,
    SUCCESS,
    WARNING,
    DANGER;

    public <T extends Node> T applyTo(T node) {
        for (Tone tone : values()) {
            node.pseudoClassStateChanged(PseudoClass.getPseudoClass("tone-" + Json.word(tone)), tone == this);
        }
        if (!node.getStyleClass().contains("toned")) {
            node.getStyleClass().add("toned");
        }
        return node;
    }
}
