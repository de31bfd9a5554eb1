package dev.reins.engine.executor;

import dev.reins.engine.safety.GateHit;
import org.jspecify.annotations.Nullable;

/** Unwinds a run that has come to a gate. */
final class Gated extends RuntimeException {
    private final GateHit hit;

    Gated(GateHit hit) {
        super(null, null, false, false);
        this.hit = hit;
    }

    static void throwIfHit(@Nullable GateHit hit) {
        if (hit != null) {
            throw new Gated(hit);
        }
    }

    GateHit hit() {
        return hit;
    }
}
