package dev.reins.engine.executor;

import dev.reins.engine.input.Button;
import dev.reins.engine.input.Input;
import dev.reins.engine.input.InputSet;
import dev.reins.engine.motion.Choreographer;
import dev.reins.engine.motion.Relay;
import dev.reins.engine.motion.Script;
import dev.reins.engine.motion.Step;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One script being carried out. */
final class Run {
    private final Stage stage;
    private final Order order;
    private final Script script;
    private final PointerWork mouse;
    private final InputSet claimed = new InputSet();
    private @Nullable RelayWork relayed;
    private @Nullable Input lifted;
    private int next;
    private boolean stepBegun;
    private long stepBeganNanos;
    private long claimedSinceNanos;
    private long dueNanos;
    private boolean lingering;
    private boolean releasedEarly;
    private int presses;
    private int notches;

    Run(Stage stage, Order order, Script script) {
        this.stage = stage;
        this.order = order;
        this.script = script;
        mouse = new PointerWork(stage, order, script);
    }

    Order order() {
        return order;
    }

    Holder holder() {
        return order.holder();
    }

    Script script() {
        return script;
    }

    PointerWork mouse() {
        return mouse;
    }

    InputSet claimed() {
        return claimed;
    }

    /** An input that this run keeps up, though its own subgoal holds it, so that it can tap it. */
    @Nullable
    Input lifted() {
        return lifted;
    }

    long dueNanos() {
        return dueNanos;
    }

    int presses() {
        return presses;
    }

    int notches() {
        return notches;
    }

    boolean isFinished() {
        return next == script.steps().size();
    }

    /** Whether nothing but the time, or another run's release, can move it on. */
    boolean isPausing() {
        Step step = script.steps().get(next);
        return step instanceof Step.Pause || step instanceof Step.Linger;
    }

    boolean isDelivered() {
        return lingering || isFinished();
    }

    boolean hasSent() {
        return presses > 0 || mouse.dx() != 0 || mouse.dy() != 0;
    }

    boolean wasReleasedEarly() {
        return releasedEarly;
    }

    Held.Claim claim(Input input) {
        if (relayed != null) {
            return new Held.Claim(holder(), relayed.downSinceNanos(input), Held.Claim.UNTIL_LET_GO);
        }
        return new Held.Claim(holder(), claimedSinceNanos, Math.max(claimedSinceNanos, endOfPausesNanos()));
    }

    /** Goes as far as it can. Throws a {@link Refusal} or {@link Gated} when it can go no further. */
    void advance(long nowNanos) {
        dueNanos = Long.MAX_VALUE;
        while (!isFinished()) {
            if (!stepBegun) {
                stepBegun = true;
                stepBeganNanos = nowNanos;
            }
            if (!perform(script.steps().get(next), nowNanos)) {
                return;
            }
            next++;
            stepBegun = false;
        }
        stage.claims().remove(this);
    }

    private boolean perform(Step step, long nowNanos) {
        return switch (step) {
            case Step.Pause pause -> reached(stepBeganNanos + pause.nanos(), nowNanos);
            case Step.Look look -> moved(mouse.look(look, nowNanos));
            case Step.Travel travel -> moved(mouse.travel(travel, nowNanos));
            case Step.Down down -> press(down.input(), nowNanos);
            case Step.Up up -> release(up.input());
            case Step.AwaitUp await -> hasRested(await.input(), nowNanos);
            case Step.AwaitSingleClick _ ->
                reached(stage.pointer().singleClickFromNanos(order.judge().doubleClickMillis(), nowNanos), nowNanos);
            case Step.LetGo letGo -> letGo(letGo.input());
            case Step.Pass pass -> relay(pass.relay(), nowNanos);
            case Step.Linger linger -> {
                lingering = true;
                yield reached(stepBeganNanos + linger.nanos(), nowNanos);
            }
            case Step.Scroll scroll -> {
                boolean sent = mouse.scroll(scroll.direction(), nowNanos);
                notches += sent ? 1 : 0;
                yield sent;
            }
        };
    }

    private boolean reached(long deadlineNanos, long nowNanos) {
        if (nowNanos < deadlineNanos) {
            dueNanos = deadlineNanos;
        }
        return nowNanos >= deadlineNanos;
    }

    private boolean relay(Relay relay, long nowNanos) {
        if (relayed == null) {
            relayed = new RelayWork(stage, order, claimed);
        }
        relayed.advance(relay, nowNanos);
        return false;
    }

    private boolean moved(boolean complete) {
        if (!complete) {
            dueNanos = mouse.dueNanos();
        }
        return complete;
    }

    /** Every press comes through here, judged on the whole held state in the tick that emits it. */
    private boolean press(Input input, long nowNanos) {
        InputSet down = stage.claims().all();
        down.add(input);
        order.judge().requireAllowed(input, down);
        Gated.throwIfHit(order.judge().gateOnPress(input, down));
        if (input instanceof Button && !mouse.mayPress(nowNanos)) {
            return false;
        }
        if (claimed.isEmpty()) {
            claimedSinceNanos = nowNanos;
        }
        claimed.add(input);
        if (input.equals(lifted)) {
            lifted = null;
        }
        presses++;
        if (!stage.emitter().isDown(input)) {
            stage.emitter().attribute(input, holder().job());
        }
        stage.claims().markChanged();
        return true;
    }

    private boolean release(Input input) {
        claimed.remove(input);
        stage.claims().markChanged();
        return true;
    }

    private boolean hasRested(Input input, long nowNanos) {
        if (stage.claims().isTappedBefore(this, input)) {
            return false;
        }
        stage.claims().requireOwn(input, holder());
        if (stage.emitter().isDown(input)) {
            lifted = input;
            stage.claims().markChanged();
            return false;
        }
        return reached(stage.emitter().upSinceNanos(input) + Choreographer.SHORTEST_STATE_NANOS, nowNanos);
    }

    private boolean letGo(Input input) {
        if (!holder().agent().isOwner()) {
            stage.claims().requireOwn(input, holder());
        }
        List<Run> holding = stage.claims().holding(input);
        // A press that is still on its way is let go once it has been made, so that the pair is a click.
        if (holding.stream().anyMatch(run -> input instanceof Button && run.willLinger())) {
            return false;
        }
        holding.forEach(Run::endEarly);
        return true;
    }

    private boolean willLinger() {
        return !lingering && script.steps().getLast() instanceof Step.Linger;
    }

    private void endEarly() {
        releasedEarly = !lingering;
        next = script.steps().size();
        stage.claims().remove(this);
    }

    private long endOfPausesNanos() {
        long endNanos = stepBeganNanos;
        for (Step step : script.steps().subList(next, script.steps().size())) {
            switch (step) {
                case Step.Pause pause -> endNanos += pause.nanos();
                case Step.Linger linger -> endNanos += linger.nanos();
                default -> {
                    return endNanos;
                }
            }
        }
        return endNanos;
    }
}
