package dev.reins.engine.provider.input;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.reins.engine.action.Action;
import dev.reins.engine.action.Arguments;
import dev.reins.engine.action.Param;
import dev.reins.engine.action.Params;
import dev.reins.engine.caller.AgentId;
import dev.reins.engine.caller.Caller;
import dev.reins.engine.catalogue.Catalogue;
import dev.reins.engine.executor.Cue;
import dev.reins.engine.executor.Outcome;
import dev.reins.engine.json.Json;
import dev.reins.engine.motion.Choreographer;
import dev.reins.engine.motion.Script;
import dev.reins.engine.perform.Rules;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Reads a {@code sequence}'s steps, and writes its cues and its result. */
final class Sequences {
    private static final int MAX_STEPS = 100;
    private static final int MAX_AT_MS = 60_000;
    private static final Param<Integer> AT = Params.integer(
                    "at_ms", "When to start it, in milliseconds from the start of the sequence.", 0, MAX_AT_MS)
            .example(0);
    private static final Param<String> ID =
            Params.text("id", "An input action.", 64).example("press_key");
    private static final Param<JsonNode> ARGS = Params.anyObject("args", "That action's arguments.")
            .example(Map.of("key", "Space"))
            .orElse(Map.of());

    static final Param<List<Arguments>> STEPS = Params.array(
                    "steps",
                    "The actions, each with its time.",
                    Params.object("step", "One action.", AT, ID, ARGS),
                    1,
                    MAX_STEPS)
            .example(Json.MAPPER.readTree("""
                    [{"at_ms":0,"id":"move","args":{"direction":"forward","duration_ms":900}},{"at_ms":400,"id":"press_key","args":{"key":"Space"}}]"""));

    private final Map<String, Gesture> gestures;
    private final Catalogue catalogue;

    record Part(int atMs, Gesture gesture, Arguments arguments) {}

    record Result(int delivered, int undelivered, List<StepResult> steps, long elapsedMs, boolean dryRun) {}

    record StepResult(
            int atMs,
            String id,
            boolean delivered,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String notMeasured) {}

    Sequences(List<Gesture> gestures, Catalogue catalogue) {
        this.gestures = gestures.stream().collect(Collectors.toMap(Gesture::id, gesture -> gesture));
        this.catalogue = catalogue;
    }

    /** The steps in order of time, each resolved through the same gate as a lone action. */
    List<Part> read(Caller caller, Arguments arguments) {
        List<Arguments> steps = arguments.get(STEPS).stream()
                .sorted(Comparator.comparing(step -> step.get(AT)))
                .toList();
        return each(steps, step -> step.get(ID), step -> part(caller, step, arguments.get(InputParams.SUBGOAL)));
    }

    static List<Cue> cues(List<Part> parts, AgentId agent, Rules rules) {
        List<Script> earlier = new ArrayList<>();
        return each(parts, part -> part.gesture().id(), part -> {
            Script script = part.gesture()
                    .script()
                    .apply(new Gesture.Call(part.arguments(), agent, rules, List.copyOf(earlier)));
            earlier.add(script);
            return new Cue(Choreographer.millis(part.atMs()), part.gesture().id(), script);
        });
    }

    /** Only a gate ends a sequence early without failing it, and then what was delivered is all that came first. */
    static Result result(List<Part> parts, Outcome.Tally tally, boolean dryRun) {
        List<StepResult> steps = IntStream.range(0, parts.size())
                .mapToObj(i -> new StepResult(
                        parts.get(i).atMs(),
                        parts.get(i).gesture().id(),
                        i < tally.steps(),
                        parts.get(i).gesture().notMeasured()))
                .toList();
        return new Result(tally.steps(), parts.size() - tally.steps(), steps, tally.elapsedMs(), dryRun);
    }

    private Part part(Caller caller, Arguments step, String subgoal) {
        Action action = catalogue.resolve(caller, InputActions.PROVIDER, step.get(ID));
        Gesture gesture = gestures.get(action.id());
        if (gesture == null) {
            throw new Refusal(Code.INVALID_ARGUMENTS, "It cannot be a step. Invoke it by itself.");
        }
        Arguments arguments = action.read(step.get(ARGS));
        if (arguments.shown().has(InputParams.SUBGOAL.name())
                && !arguments.get(InputParams.SUBGOAL).equals(subgoal)) {
            throw new Refusal(
                    Code.INVALID_ARGUMENTS,
                    "Every step belongs to the sequence's own subgoal. Give subgoal beside steps.");
        }
        return new Part(step.get(AT), gesture, arguments);
    }

    private static <T, R> List<R> each(List<T> steps, Function<T, String> id, Function<T, R> convert) {
        List<R> converted = new ArrayList<>();
        for (T step : steps) {
            try {
                converted.add(convert.apply(step));
            } catch (Refusal refusal) {
                throw refusal.aboutStep(converted.size(), id.apply(step));
            }
        }
        return converted;
    }
}
