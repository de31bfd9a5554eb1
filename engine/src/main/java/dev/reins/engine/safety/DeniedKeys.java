package dev.reins.engine.safety;

import dev.reins.engine.input.Chord;
import dev.reins.engine.input.ChordName;
import dev.reins.engine.input.Input;
import dev.reins.engine.input.InputSet;
import dev.reins.engine.input.Key;
import dev.reins.engine.input.KeyLayout;
import dev.reins.engine.input.KeyName;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.settings.Profile;
import dev.reins.engine.settings.Safety;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The chords that are never emitted, on one layout and for one game. */
public final class DeniedKeys {
    // A letter is listed by position and by meaning, as desktops bind either.
    private static final List<ChordName> BUILT_IN = Stream.of(
                    chords("", "Meta PrintScreen Power Sleep WakeUp"),
                    chords("Alt+", "F4 Tab Escape Space"),
                    chords("Control+", "Escape"),
                    chords(
                            "Control+Alt+",
                            "Delete NumpadDecimal Backspace ArrowUp ArrowDown ArrowLeft ArrowRight KeyD d KeyL l KeyT t"),
                    chords("Control+Alt+", "F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12"))
            .flatMap(List::stream)
            .toList();
    private static final List<ChordName> PASTE = chords("", "Control+KeyV Control+v Shift+Insert Shift+Numpad0");

    private final Chord[] denied;
    private final Chord[] paste;
    private final @Nullable InputSet allowed;

    public DeniedKeys(Safety safety, Profile profile, KeyLayout layout) {
        denied = Stream.of(BUILT_IN, safety.panicKeys(), safety.resumeKeys(), safety.deniedKeys(), profile.deniedKeys())
                .flatMap(List::stream)
                .map(name -> name.on(layout))
                .toArray(Chord[]::new);
        paste = PASTE.stream().map(name -> name.on(layout)).toArray(Chord[]::new);
        List<KeyName> only = profile.allowedKeys();
        allowed = only == null
                ? null
                : InputSet.of(only.stream()
                        .flatMap(name -> name.keysOn(layout).stream())
                        .toList());
    }

    /** Refuses a press that would leave a denied chord down. {@code down} is the whole held state, with the press. */
    public void require(Input pressed, InputSet down, boolean mayPaste) {
        for (Chord chord : denied) {
            if (chord.isStruckBy(pressed, down)) {
                throw new Refusal(
                        Code.DENIED_KEY,
                        chord + " is never sent, and " + down + " would be down together. Use other keys.");
            }
        }
        if (!mayPaste && pastes(down)) {
            throw new Refusal(Code.DENIED_KEY, down + " would paste, and you may not type text. Use other keys.");
        }
        if (allowed != null && pressed instanceof Key && !allowed.contains(pressed)) {
            throw new Refusal(
                    Code.DENIED_KEY, pressed.code() + " is not one of this game's allowed keys. Use " + allowed + ".");
        }
    }

    public boolean pastes(InputSet down) {
        for (Chord chord : paste) {
            if (chord.isDownIn(down)) {
                return true;
            }
        }
        return false;
    }

    private static List<ChordName> chords(String prefix, String keys) {
        return Arrays.stream(keys.split(" ", -1))
                .map(key -> ChordName.of(prefix + key))
                .toList();
    }
}
