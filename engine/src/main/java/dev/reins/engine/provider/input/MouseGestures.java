package dev.reins.engine.provider.input;

import dev.reins.engine.action.Param;
import dev.reins.engine.action.Params;
import dev.reins.engine.action.Permission;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.grounding.Grounding;
import dev.reins.engine.grounding.TargetParams;
import dev.reins.engine.input.Button;
import dev.reins.engine.input.ScrollDirection;
import dev.reins.engine.motion.Choreographer;
import dev.reins.engine.motion.Script;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.settings.Limits;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The pointer's and the camera's gestures. */
public final class MouseGestures {
    private static final int MAX_COUNTS = 1_000_000;
    /** The pace of a look that names no duration: brisk, and within what games accept. */
    private static final int USUAL_COUNTS_PER_SECOND = 4000;

    private static final TargetParams FROM = new TargetParams("from_");
    private static final TargetParams TO = new TargetParams("to_");
    private static final Param<Button> BUTTON =
            Params.choice("button", "Which mouse button.", Button.class).orElse("left");
    private static final Param<ScrollDirection> DIRECTION = Params.choice(
                    "direction", "Which way to scroll.", ScrollDirection.class)
            .example("down");
    private static final Param<Integer> AMOUNT =
            Params.integer("amount", "Notches of the wheel.", 1, 100).example(3).orElse(1);
    private static final Param<Integer> DX = Params.integer(
                    "dx", "Mouse counts to the right; negative is left.", -MAX_COUNTS, MAX_COUNTS)
            .example(400)
            .orElse(0);
    private static final Param<Integer> DY = Params.integer(
                    "dy", "Mouse counts down; negative is up.", -MAX_COUNTS, MAX_COUNTS)
            .example(-50)
            .orElse(0);

    private final Choreographer choreographer;
    private final Grounding grounding;
    private final Limits limits;

    MouseGestures(Choreographer choreographer, Grounding grounding, Limits limits) {
        this.choreographer = choreographer;
        this.grounding = grounding;
        this.limits = limits;
    }

    /** A look within the limits, or the refusal that names the shortest duration that fits. */
    public static Script look(int dx, int dy, @Nullable Integer durationMs, Limits limits) {
        double counts = Math.hypot(dx, dy);
        long shortestMs = (long) Math.ceil(counts * 1000 / limits.lookCountsPerSecond());
        if (shortestMs > limits.maxHoldMs()) {
            throw new Refusal(
                    Code.RATE_LIMITED,
                    "That look would take " + shortestMs + " ms at the fastest, and an action may last "
                            + limits.maxHoldMs() + ". Split it up.");
        }
        if (durationMs != null && durationMs < shortestMs) {
            throw new Refusal(
                    Code.RATE_LIMITED,
                    "A look may move " + limits.lookCountsPerSecond()
                            + " counts a second. Give this one a duration_ms of at least " + shortestMs + ".");
        }
        long usualMs = Math.clamp(
                (long) (counts * 1000 / USUAL_COUNTS_PER_SECOND), Math.max(1, shortestMs), limits.maxHoldMs());
        return Choreographer.look(dx, dy, Choreographer.millis(durationMs != null ? durationMs : usualMs));
    }

    List<Gesture> all() {
        Param<Integer> duration = InputParams.duration(
                        limits, "How long the motion takes, in milliseconds. By default, a brisk pace.")
                .optional();
        Param<Integer> held = InputParams.duration(
                        limits, "How long to hold the button, in milliseconds. By default, a tap.")
                .optional();
        return List.of(
                new Gesture(
                        "click",
                        "Click",
                        "Clicks a target, or where the pointer is, which fires in a 3D view. duration_ms holds the button.",
                        Gesture.INPUT,
                        targetAnd(BUTTON, held),
                        call -> call.arguments()
                                .find(held)
                                .map(millis -> choreographer.longClick(
                                        find(call), call.get(BUTTON), Choreographer.millis(millis)))
                                .orElseGet(() -> choreographer.click(find(call), call.get(BUTTON), 1))),
                new Gesture(
                        "double_click",
                        "Double-click",
                        "Double-clicks a target, or where the pointer is.",
                        Gesture.INPUT,
                        targetAnd(BUTTON),
                        call -> choreographer.click(find(call), call.get(BUTTON), 2)),
                new Gesture(
                        "press_pointer",
                        "Press a mouse button",
                        "Presses a button and leaves it down until release_pointer, or for " + limits.maxHoldMs()
                                + " ms at most.",
                        Gesture.INPUT,
                        targetAnd(BUTTON),
                        call -> choreographer.press(
                                find(call), call.get(BUTTON), Choreographer.millis(limits.maxHoldMs()))),
                new Gesture(
                        "release_pointer",
                        "Release a mouse button",
                        "Releases a button that this subgoal pressed.",
                        Permission.ANYONE,
                        List.of(BUTTON),
                        call -> Choreographer.letGo(call.get(BUTTON))),
                new Gesture(
                        "drag",
                        "Drag",
                        "Presses a button on one target, moves to another, and releases it there.",
                        Gesture.INPUT,
                        Stream.of(FROM.params(), TO.params(), List.<Param<?>>of(BUTTON))
                                .flatMap(List::stream)
                                .distinct()
                                .toList(),
                        call -> choreographer.drag(locate(call, FROM), locate(call, TO), call.get(BUTTON))),
                new Gesture(
                        "scroll",
                        "Scroll",
                        "Turns the wheel over a target, or where the pointer is.",
                        Gesture.INPUT,
                        targetAnd(DIRECTION, AMOUNT),
                        call -> choreographer.scroll(find(call), call.get(DIRECTION), call.get(AMOUNT))),
                new Gesture(
                        "move_pointer",
                        "Move the pointer",
                        "Moves the pointer to a target, as for a hover.",
                        Gesture.INPUT,
                        targetAnd(),
                        call -> choreographer.moveTo(locate(call, TargetParams.PLAIN))),
                new Gesture(
                        "look",
                        "Look",
                        "Turns a game's camera by raw mouse counts, right and down. It is quick, and needs no calibration.",
                        Gesture.INPUT,
                        List.of(DX, DY, duration),
                        call -> look(
                                call.get(DX),
                                call.get(DY),
                                call.arguments().find(duration).orElse(null),
                                limits)));
    }

    private @Nullable Rect find(Gesture.Call call) {
        return TargetParams.PLAIN
                .find(call.arguments())
                .map(target -> grounding.locate(call.agent(), target))
                .orElse(null);
    }

    private Rect locate(Gesture.Call call, TargetParams params) {
        return grounding.locate(call.agent(), params.get(call.arguments()));
    }

    private static List<Param<?>> targetAnd(Param<?>... more) {
        return Stream.concat(TargetParams.PLAIN.params().stream(), Stream.of(more))
                .toList();
    }
}
