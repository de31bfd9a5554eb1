package dev.reins.engine.seat;

import dev.reins.engine.input.Chord;
import dev.reins.engine.input.ChordName;
import dev.reins.engine.input.Input;
import dev.reins.engine.input.InputSet;
import dev.reins.engine.input.KeyLayout;
import java.util.List;

/** Follows the presses on one display, and says when they strike one of some chords. For one thread. */
public final class Hotkeys {
    private final Chord[] chords;
    private final InputSet down = new InputSet();

    public Hotkeys(List<ChordName> names, KeyLayout layout) {
        chords = names.stream().map(name -> name.on(layout)).toArray(Chord[]::new);
    }

    /** Returns whether this press completes a chord. */
    public boolean pressed(Input input) {
        down.add(input);
        for (Chord chord : chords) {
            if (chord.isStruckBy(input, down)) {
                return true;
            }
        }
        return false;
    }

    public void released(Input input) {
        down.remove(input);
    }
}
