package dev.reins.guardian;

import dev.reins.engine.input.Button;
import dev.reins.engine.input.ChordName;
import dev.reins.engine.input.InputSet;
import dev.reins.engine.input.Key;
import dev.reins.engine.seat.Hotkeys;
import dev.reins.engine.seat.ReleaseOnlySeat;
import dev.reins.engine.shared.HaltCause;
import dev.reins.engine.shared.SharedState;
import java.nio.ByteBuffer;
import java.util.List;

/** Runs the steps of a panic to no effect, until they are loaded and compiled: the first real one must not be slow. */
final class Rehearsal {
    private static final int TIMES = 300;

    private Rehearsal() {}

    static void run(ReleaseOnlySeat seat, List<ChordName> panicKeys) {
        SharedState scratch = new SharedState(ByteBuffer.allocateDirect(SharedState.SIZE_BYTES));
        InputSet held = InputSet.of(List.of(Key.KEY_W, Key.SHIFT_LEFT, Button.RIGHT));
        Hotkeys hotkeys = new Hotkeys(panicKeys, seat.layout());
        scratch.publishHeld(held);
        for (int i = 0; i < TIMES; i++) {
            hotkeys.pressed(Key.PAUSE);
            scratch.halt(HaltCause.PANIC);
            scratch.readHeld(held);
            seat.rehearse(held);
        }
    }
}
