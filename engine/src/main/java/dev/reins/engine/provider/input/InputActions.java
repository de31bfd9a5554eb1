package dev.reins.engine.provider.input;

import dev.reins.engine.action.Action;
import dev.reins.engine.action.ActionBuilder;
import dev.reins.engine.action.Arguments;
import dev.reins.engine.action.Job;
import dev.reins.engine.action.Param;
import dev.reins.engine.action.Risk;
import dev.reins.engine.caller.Caller;
import dev.reins.engine.catalogue.Catalogue;
import dev.reins.engine.executor.Cue;
import dev.reins.engine.executor.Hands;
import dev.reins.engine.executor.Outcome;
import dev.reins.engine.grounding.Grounding;
import dev.reins.engine.motion.Choreographer;
import dev.reins.engine.motion.Script;
import dev.reins.engine.perform.Performer;
import dev.reins.engine.permission.Grants;
import dev.reins.engine.plan.Plans;
import dev.reins.engine.settings.Capability;
import dev.reins.engine.settings.Limits;
import dev.reins.engine.settings.Policy;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Declares each gesture, and {@code sequence}, as an action. */
public final class InputActions {
    public static final String PROVIDER = "input";

    private final Performer performer;
    private final Hands hands;
    private final Plans plans;
    private final Grants grants;

    /** What a gesture sent. In a dry run, what it would have sent. */
    record Sent(long elapsedMs, int presses, int notches, long dx, long dy, boolean dryRun) {}

    public InputActions(Performer performer, Hands hands, Plans plans, Grants grants) {
        this.performer = performer;
        this.hands = hands;
        this.plans = plans;
        this.grants = grants;
    }

    /** The gestures that need nothing but the executor and a way to find a target. */
    public static List<Gesture> basicGestures(Choreographer choreographer, Grounding grounding, Limits limits) {
        Param<Integer> duration = InputParams.duration(limits, "How long to wait, in milliseconds.");
        List<Gesture> gestures = new ArrayList<>(KeyGestures.all(choreographer, limits));
        gestures.addAll(new MouseGestures(choreographer, grounding, limits).all());
        gestures.add(new Gesture(
                "wait",
                "Wait",
                "Lets time pass.",
                Gesture.INPUT,
                List.of(duration),
                call -> Choreographer.pause(Choreographer.millis(call.get(duration)))));
        return gestures;
    }

    public Action declare(Gesture gesture) {
        ActionBuilder builder = Action.declare(PROVIDER, gesture.id(), gesture.title())
                .help(gesture.help())
                .params(gesture.params())
                .subgoal(InputParams.SUBGOAL)
                .permission(gesture.permission())
                .tags("step")
                .returns("What was sent: elapsed_ms, presses, notches, dx, dy, and whether it was a dry_run.");
        if (gesture.onlyReleases()) {
            return builder.risk(Risk.STOP).starts((arguments, job) -> release(gesture, arguments, job));
        }
        return builder.unavailableWhen(performer::obstacleFor)
                .alsoNeeds((caller, arguments) -> pasteNeeds(caller, gesture, arguments))
                .starts((arguments, job) -> {
                    plans.act(job.caller().agent(), arguments.get(InputParams.SUBGOAL));
                    perform(gesture, arguments, job);
                });
    }

    /** Each gesture that a step can be must also be in the catalogue, under its id. */
    public Action sequence(List<Gesture> steps, Catalogue catalogue) {
        Sequences sequences = new Sequences(steps, catalogue);
        return Action.declare(PROVIDER, "sequence", "Run a timed sequence")
                .help(
                        "Runs input actions at exact times, overlapping if need be. All are checked before any runs. A step that meets a gate waits for a person, and the rest are dropped.")
                .params(Sequences.STEPS)
                .subgoal(InputParams.SUBGOAL)
                .permission(Gesture.INPUT)
                .returns("How many steps were delivered and undelivered, and which.")
                .unavailableWhen(performer::obstacleFor)
                .alsoNeeds((caller, arguments) -> sequences.read(caller, arguments).stream()
                        .flatMap(part -> Stream.concat(
                                part.gesture().permission().capabilities().stream(),
                                pasteNeeds(caller, part.gesture(), part.arguments()).stream()))
                        .toList())
                .starts((arguments, job) -> {
                    List<Sequences.Part> parts = sequences.read(job.caller(), arguments);
                    plans.act(job.caller().agent(), arguments.get(InputParams.SUBGOAL));
                    run(
                            job,
                            Sequences.cues(parts, job.caller().agent(), performer.rules()),
                            tally -> Sequences.result(
                                    parts, tally, hands.session().dryRun()));
                });
    }

    private void release(Gesture gesture, Arguments arguments, Job job) {
        if (hands.session().game() == null) {
            job.succeed(sent(new Outcome.Tally(1, 0, 0, 0, 0, 0)));
        } else {
            perform(gesture, arguments, job);
        }
    }

    private void perform(Gesture gesture, Arguments arguments, Job job) {
        Script script =
                gesture.script().apply(new Gesture.Call(arguments, job.caller().agent(), performer.rules(), List.of()));
        run(job, List.of(new Cue(0, gesture.id(), script)), this::sent);
    }

    private void run(Job job, List<Cue> cues, Function<Outcome.Tally, Object> result) {
        job.follow(performer
                .perform(job, cues, tally -> job.succeedAndLinger(result.apply(tally)))
                .thenApply(result));
    }

    /** Where typing is up to a person, a paste chord asks. Where it is denied, the chord is a denied key. */
    private List<Capability> pasteNeeds(Caller caller, Gesture gesture, Arguments arguments) {
        boolean asks = gesture.id().equals("key_chord")
                && grants.policyFor(caller, Capability.TYPE_TEXT) == Policy.ASK
                && KeyGestures.pastes(arguments, performer.rules());
        return asks ? List.of(Capability.TYPE_TEXT) : List.of();
    }

    private Sent sent(Outcome.Tally tally) {
        return new Sent(
                tally.elapsedMs(),
                tally.presses(),
                tally.notches(),
                tally.dx(),
                tally.dy(),
                hands.session().dryRun());
    }
}
