package dev.reins.engine.perform;

import dev.reins.engine.executor.Cue;
import dev.reins.engine.executor.Outcome;
import dev.reins.engine.motion.Script;
import java.util.List;

/** Says how much of an order was delivered before it stopped. */
final class Shortfall {
    private Shortfall() {}

    static String of(List<Cue> cues, Outcome.Tally tally) {
        if (cues.size() > 1) {
            return "%d of %d steps were delivered, and %d undelivered."
                    .formatted(tally.steps(), cues.size(), cues.size() - tally.steps());
        }
        Script script = cues.getFirst().script();
        if (script.lookCounts() > 0) {
            return "Delivered %d, %d: %d of %d counts."
                    .formatted(
                            tally.dx(),
                            tally.dy(),
                            Math.round(Math.hypot((double) tally.dx(), (double) tally.dy())),
                            script.lookCounts());
        }
        if (script.isTimed()) {
            return "Delivered %d of %d ms.".formatted(tally.elapsedMs(), script.timedNanos() / 1_000_000);
        }
        if (script.pressCount() > 0) {
            return "Delivered %d of %d presses.".formatted(tally.presses(), script.pressCount());
        }
        return "It ran for %d ms, and delivered %d notches of the wheel.".formatted(tally.elapsedMs(), tally.notches());
    }
}
