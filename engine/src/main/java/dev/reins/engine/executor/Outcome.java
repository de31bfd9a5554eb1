package dev.reins.engine.executor;

import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.safety.GateHit;

/** How an order ended. */
public sealed interface Outcome {
    Tally tally();

    record Delivered(Tally tally) implements Outcome {}

    record CutShort(String why, Tally tally) implements Outcome {}

    record Failed(Refusal refusal, Tally tally) implements Outcome {}

    /** Every cue before {@code cue} was delivered. That one stopped short of the gate, and none after it began. */
    record HeldBack(GateHit hit, int cue, boolean partlySent, Tally tally) implements Outcome {}

    /** What was sent. {@code steps} counts whole cues, and {@code dx} and {@code dy} a look's counts. */
    record Tally(int steps, long elapsedMs, int presses, int notches, long dx, long dy) {
        public Tally plus(Tally more) {
            return new Tally(
                    steps + more.steps,
                    elapsedMs + more.elapsedMs,
                    presses + more.presses,
                    notches + more.notches,
                    dx + more.dx,
                    dy + more.dy);
        }
    }
}
