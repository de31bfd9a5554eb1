package dev.reins.engine.executor;

import dev.reins.engine.input.InputSet;
import dev.reins.engine.motion.Script;
import dev.reins.engine.motion.Step;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.safety.Budgets;
import dev.reins.engine.safety.GateHit;
import dev.reins.engine.settings.Limits;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The checks that need the executor's own state, in their order: denied keys, rate, gates, conflict. */
final class Admission {
    private final Claims claims;
    private final Budgets budgets;

    Admission(Claims claims, Limits limits) {
        this.claims = claims;
        budgets = Budgets.of(limits);
    }

    /** Refuses a sequence that would break a rule even if nothing else ran. */
    void checkWhole(Order order, long nowNanos) {
        Budgets trial = budgets.copy();
        long cameraFreeNanos = 0;
        for (int i = 0; i < order.cues().size(); i++) {
            Cue cue = order.cues().get(i);
            try {
                rehearse(cue.script(), heldByEarlierCues(order.cues(), i), order.judge());
                if (isCounted(order, cue.script())) {
                    trial.require(cue.script(), nowNanos + cue.atNanos());
                    trial.take(cue.script(), nowNanos + cue.atNanos());
                }
                if (cue.script().movesMouse() && cue.atNanos() < cameraFreeNanos) {
                    throw new Refusal(
                            Code.INPUT_CONFLICT,
                            "An earlier step turns the camera until " + cameraFreeNanos / 1_000_000
                                    + " ms. Start this one then, or add the two together.");
                }
                cameraFreeNanos =
                        Math.max(cameraFreeNanos, cue.atNanos() + cue.script().lookNanos());
            } catch (Refusal refusal) {
                throw refusal.aboutStep(i, cue.action());
            }
        }
    }

    /** Lets a run begin, or throws a {@link Refusal} or {@link Gated}. */
    void admit(Order order, Run run, long nowNanos) {
        Script script = run.script();
        GateHit gate = rehearse(script, claims.all(), order.judge());
        if (isCounted(order, script)) {
            budgets.require(script, nowNanos);
        }
        Gated.throwIfHit(gate);
        run.mouse().prepare();
        requireNoConflict(script, order.holder());
        if (isCounted(order, script)) {
            budgets.take(script, nowNanos);
        }
        claims.add(run);
    }

    private void requireNoConflict(Script script, Holder holder) {
        if (script.movesMouse()) {
            claims.requireMouseUnreserved(holder);
        }
        Run other = claims.inTheWayOf(script);
        if (other != null) {
            throw script.movesMouse()
                    ? Claims.mouseInUse(other.holder(), holder)
                    : other.holder().conflictWith(holder, "Typing needs the keyboard to itself, and it is in use by");
        }
        for (Step step : script.steps()) {
            if (step instanceof Step.AwaitUp await) {
                claims.requireOwn(await.input(), holder);
            }
        }
    }

    /** Plays the presses on top of what is down. Refuses a denied one, and returns the first gate that they pass. */
    private static @Nullable GateHit rehearse(Script script, InputSet others, Judge judge) {
        InputSet down = new InputSet();
        down.copyFrom(others);
        GateHit gate = null;
        for (Step step : script.steps()) {
            if (step instanceof Step.Down press) {
                down.add(press.input());
                judge.requireAllowed(press.input(), down);
                gate = gate != null ? gate : judge.gateOnPress(press.input(), down);
            } else if (step instanceof Step.Up up && !others.contains(up.input())) {
                down.remove(up.input());
            }
        }
        return gate;
    }

    private static InputSet heldByEarlierCues(List<Cue> cues, int index) {
        InputSet held = new InputSet();
        for (Cue earlier : cues.subList(0, index)) {
            Script script = earlier.script();
            if (script.steps().getFirst() instanceof Step.LetGo letGo) {
                held.remove(letGo.input());
            } else if (script.steps().getFirst() instanceof Step.Down
                    && earlier.atNanos() + script.timedNanos() > cues.get(index).atNanos()) {
                held.addAll(script.pressed());
            }
        }
        return held;
    }

    private static boolean isCounted(Order order, Script script) {
        return !order.holder().agent().isOwner() && !script.onlyReleases();
    }
}
