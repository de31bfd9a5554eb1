package dev.reins.app.mcp;

import dev.reins.app.wire.client.Receipts;
import dev.reins.engine.action.Arguments;
import dev.reins.engine.action.Param;
import dev.reins.engine.action.Params;
import dev.reins.engine.action.Signature;
import dev.reins.engine.json.Json;
import dev.reins.engine.provider.input.InputActions;
import dev.reins.engine.provider.input.InputParams;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** One call of {@code act}: its steps, run in order, and the frames among or after them. */
final class Turn {
    static final String SEQUENCE = "sequence";
    static final String OBSERVE_STEP = "observe";

    private static final Param<Integer> AT = Params.integer(
                    "at_ms", "Its start, on the clock that it shares with its neighbours.", 0, Integer.MAX_VALUE)
            .optional();
    private static final Param<String> ID =
            Params.text("id", "An input action.", 64).example("press_key");
    private static final Param<JsonNode> ARGS = Params.anyObject(
                    "args", "That action's arguments. list_actions shows them all.")
            .orElse(Map.of());
    private static final Param<List<Arguments>> STEPS = Params.array(
                    "steps", "What to do.", Params.object("step", "", AT, ID, ARGS), 1, 100)
            .example(List.of(Map.of("id", "press_key", "args", Map.of("key", "Space"))));
    private static final Param<String> SUBGOAL = Params.text(
                    "subgoal",
                    "A few words on what this is for, which the supervisor sees. Keep them while the aim is the same.",
                    InputParams.MAX_NAME_LENGTH)
            .example("open the door")
            .optional();
    private static final Param<Boolean> OBSERVE =
            Params.flag("observe", "Whether to return the frame after.").orElse(true);
    private static final Param<Integer> SETTLE = Params.integer(
                    "settle_ms", "How long the game gets to react before a frame.", 0, 5000)
            .orElse(100);
    private static final Param<JsonNode> VIEW = Params.anyObject(
                    "observe_args", "The observe tool's arguments, for the frames: {\"marks\":true}.")
            .orElse(Map.of());

    static final Signature SIGNATURE = new Signature(List.of(STEPS, SUBGOAL, OBSERVE, SETTLE, VIEW));

    private final Calls calls;
    private final Arguments given;
    private final ToolResult result;
    private final ArrayNode outcomes = Json.MAPPER.createArrayNode();

    Turn(Calls calls, JsonNode args, ToolResult result) {
        this.calls = calls;
        this.given = SIGNATURE.read(args);
        this.result = result;
    }

    void play() {
        List<List<Arguments>> groups = grouped(given.get(STEPS));
        result.body().set(STEPS.name(), outcomes);

        boolean goesOn = true;
        for (List<Arguments> group : groups) {
            if (goesOn) {
                goesOn = run(group);
            } else {
                group.forEach(step -> addOutcome(step.get(ID), "undelivered"));
            }
        }

        boolean hasItsFrame = goesOn && given.get(STEPS).stream().anyMatch(Turn::observes);
        if (given.get(OBSERVE) && !hasItsFrame && !wasOnlyMisspelt()) {
            addFrameAfter();
        }
    }

    /** Each step by itself, except that timed neighbours go together. If they begin later than 0, the step before is their 0. */
    private static List<List<Arguments>> grouped(List<Arguments> steps) {
        List<List<Arguments>> groups = new ArrayList<>();
        for (Arguments step : steps) {
            if (observes(step) && isTimed(step)) {
                throw new Refusal(
                        Code.INVALID_ARGUMENTS,
                        "An observe step waits for the steps before it. Leave at_ms out of it. Nothing was sent.");
            }
            if (groups.isEmpty() || !joins(step, groups.getLast().getLast())) {
                groups.add(new ArrayList<>());
            }
            groups.getLast().add(step);
        }
        return groups;
    }

    private static boolean joins(Arguments step, Arguments before) {
        return isTimed(step) && (isTimed(before) || (step.get(AT) > 0 && !observes(before)));
    }

    private static boolean isTimed(Arguments step) {
        return step.find(AT).isPresent();
    }

    private static boolean observes(Arguments step) {
        return step.get(ID).equals(OBSERVE_STEP);
    }

    /** Whether the turn goes on. */
    private boolean run(List<Arguments> group) {
        Arguments last = group.getLast();
        try {
            if (isTimed(last)) {
                return runTimed(group);
            }
            return note(observes(last) ? observe(last.get(ARGS)) : send(last.get(ID), last.get(ARGS)));
        } catch (Refusal refusal) {
            addOutcome(isTimed(last) ? SEQUENCE : last.get(ID), "refused").set("error", ToolResult.problem(refusal));
            result.markAsError();
            return false;
        }
    }

    private boolean runTimed(List<Arguments> group) {
        ObjectNode sequence = Json.MAPPER.createObjectNode();
        ArrayNode steps = sequence.putArray(STEPS.name());
        for (Arguments step : group) {
            steps.addObject()
                    .put(AT.name(), step.find(AT).orElse(0))
                    .put(ID.name(), step.get(ID))
                    .set(ARGS.name(), step.get(ARGS));
        }

        JsonNode answer = send(SEQUENCE, sequence);
        if (!Receipts.isIn("succeeded", answer)) {
            return note(answer);
        }
        JsonNode value = Receipts.valueOf(answer);
        for (JsonNode step : value.path(STEPS.name())) {
            addOutcome(step.path("id").asString(), step.path("delivered").asBoolean() ? "succeeded" : "undelivered")
                    .setAll(step.asObject().remove(List.of(AT.name(), "delivered")));
        }
        return value.path("undelivered").asInt() == 0;
    }

    private JsonNode send(String id, JsonNode args) {
        ObjectNode whole = args.deepCopy().asObject();
        given.find(SUBGOAL).ifPresent(subgoal -> whole.putIfAbsent(SUBGOAL.name(), whole.stringNode(subgoal)));
        return calls.invoke(InputActions.PROVIDER, id, whole);
    }

    private JsonNode observe(JsonNode args) {
        try {
            Thread.sleep(given.get(SETTLE));
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
        return calls.observe(given.get(VIEW).deepCopy().asObject().setAll(args.asObject()));
    }

    private boolean note(JsonNode answer) {
        outcomes.add(result.stepOf(answer));
        result.heed(answer);
        return Receipts.isIn("succeeded", answer);
    }

    private ObjectNode addOutcome(String id, String state) {
        return outcomes.addObject().put("id", id).put("state", state);
    }

    /** Nothing was sent, and a new frame would only cost tokens and replace the marks that the model is using. */
    private boolean wasOnlyMisspelt() {
        String code = outcomes.at("/0/error/code").asString("");
        return code.equals(Code.INVALID_ARGUMENTS.wireName()) || code.equals(Code.UNKNOWN_ACTION.wireName());
    }

    /** The input went through whether or not there is a frame, so the lack of one is no error. */
    private void addFrameAfter() {
        try {
            ObjectNode frame = result.stepOf(observe(Json.MAPPER.createObjectNode()));
            result.body().set("frame", frame.has("result") ? frame.get("result") : frame);
        } catch (Refusal refusal) {
            result.body().putObject("frame").set("error", ToolResult.problem(refusal));
        }
    }
}
