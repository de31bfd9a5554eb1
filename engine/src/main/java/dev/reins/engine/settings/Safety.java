package dev.reins.engine.settings;

import dev.reins.engine.input.ChordName;
import java.util.List;

/** The hotkeys, and the chords that are denied besides the built-in ones. */
public record Safety(List<ChordName> panicKeys, List<ChordName> resumeKeys, List<ChordName> deniedKeys) {
    public static final Safety DEFAULTS = new Safety(
            List.of(ChordName.of("Pause"), ChordName.of("Control+Shift+Backspace")),
            List.of(ChordName.of("Control+Shift+Enter")),
            List.of());
}
