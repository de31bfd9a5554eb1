package dev.reins.app.mcp;

import dev.reins.app.wire.client.Receipts;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.action.Arguments;
import dev.reins.engine.action.Param;
import dev.reins.engine.action.Params;
import dev.reins.engine.action.Row;
import dev.reins.engine.action.Signature;
import dev.reins.engine.json.Json;
import dev.reins.engine.provider.input.InputParams;
import dev.reins.engine.refusal.Refusal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** A batch of input actions and the frame after it, so that a model's turn is one call. */
final class ActTool implements Tool {
    private static final String INPUT = "input";
    private static final String TEXT = """
            Plays: sends a batch of keyboard and mouse actions to the game, then returns each one's result and the \
            frame after them. One call is one turn. Every hold ends by itself.

            Without at_ms, the steps run one after another, and the batch stops at the first that fails:
            {"steps":[{"id":"click","args":{"x":640,"y":360}},{"id":"press_key","args":{"key":"Enter"}}]}

            With at_ms, each starts at its exact time, so they can overlap. This walks, turns and jumps at once:
            {"steps":[{"at_ms":0,"id":"move","args":{"direction":"forward","duration_ms":1200}},\
            {"at_ms":200,"id":"look","args":{"dx":300,"dy":0,"duration_ms":400}},\
            {"at_ms":700,"id":"press_key","args":{"key":"Space"}}]}

            In a 3D view the game has captured the mouse: aim with look (mouse counts; right and down are positive), \
            and fire with a click that has no x or y. After calibration/run, turn takes degrees and look_at aims at a \
            pixel. In a menu, click at x and y of the latest image. Keys are positions: KeyW, Space, ShiftLeft, \
            ArrowUp, Escape, Digit1. Keep a batch to a second or two until you know how far things move.""";

    private static final Param<Integer> AT = Params.integer(
                    "at_ms",
                    "Its start, in milliseconds from the batch's. Give it to every step, or to none.",
                    0,
                    Integer.MAX_VALUE)
            .example(0)
            .optional();
    private static final Param<String> ID =
            Params.text("id", "An input action.", 64).example("press_key");
    private static final Param<JsonNode> ARGS = Params.anyObject(
                    "args", "That action's arguments. list_actions with the query \"input\" gives them all.")
            .example(Map.of("key", "Space"))
            .orElse(Map.of());
    private static final Param<List<Arguments>> STEPS = Params.array(
                    "steps", "What to do.", Params.object("step", "", AT, ID, ARGS), 1, 100)
            .example(List.of(Map.of("id", "press_key", "args", Map.of("key", "Space"))));
    private static final Param<String> SUBGOAL = Params.text(
                    "subgoal",
                    "A few words on what this is for, which the supervisor sees.",
                    InputParams.MAX_NAME_LENGTH)
            .example("open the door")
            .optional();
    private static final Param<Boolean> OBSERVE =
            Params.flag("observe", "Whether to return the frame after.").orElse(true);
    private static final Param<Integer> SETTLE = Params.integer(
                    "settle_ms", "How long the game gets to react before that frame.", 0, 5000)
            .orElse(100);
    private static final Param<JsonNode> VIEW = Params.anyObject(
                    "observe_args", "For that frame, the arguments that observe takes.")
            .example(Map.of("max_width", 800))
            .orElse(Map.of());
    private static final Signature SIGNATURE = new Signature(List.of(STEPS, SUBGOAL, OBSERVE, SETTLE, VIEW));

    @Override
    public String name() {
        return "act";
    }

    @Override
    public Optional<Description> describe(List<Row> rows) {
        ObjectNode schema = Signature.schemaOf(SIGNATURE.rows());
        if (!rows.isEmpty()) {
            if (Tool.find(rows, INPUT, "sequence").isEmpty()) {
                return Optional.empty();
            }
            List<Row> steps = rows.stream().filter(ActTool::isStep).toList();
            ObjectNode fields = schema.withObject("/properties/steps/items/properties");
            ArrayNode ids = fields.withObject("id").putArray("enum");
            steps.forEach(step -> ids.add(step.id()));
            fields.withObject("args").put("description", referenceFor(steps));
        }
        return Optional.of(new Description("Play a turn", TEXT, schema, false));
    }

    @Override
    public void call(WireClient engine, JsonNode args, ToolResult result) {
        Arguments given = SIGNATURE.read(args);
        Calls calls = new Calls(engine, Calls.MAX_WAIT_MILLIS);
        if (given.get(STEPS).stream().anyMatch(step -> step.find(AT).isPresent())) {
            runTimed(calls, given, result);
        } else {
            runInTurn(calls, given, result);
        }
        if (given.get(OBSERVE)) {
            addFrame(calls, given, result);
        }
    }

    private static void runTimed(Calls calls, Arguments given, ToolResult result) {
        ObjectNode sequence = Json.MAPPER
                .createObjectNode()
                .put(SUBGOAL.name(), given.find(SUBGOAL).orElse(null));
        ArrayNode steps = sequence.putArray(STEPS.name());
        for (Arguments step : given.get(STEPS)) {
            // The first step's time goes without saying. The engine refuses any other that has none.
            Integer at = step.find(AT).orElse(steps.isEmpty() ? 0 : null);
            steps.addObject().put(AT.name(), at).put(ID.name(), step.get(ID)).set(ARGS.name(), step.get(ARGS));
        }
        result.report(calls.invoke(INPUT, "sequence", sequence));
    }

    private static void runInTurn(Calls calls, Arguments given, ToolResult result) {
        ArrayNode outcomes = result.body().putArray(STEPS.name());
        boolean goesOn = true;
        for (Arguments step : given.get(STEPS)) {
            ObjectNode outcome = outcomes.addObject().put("id", step.get(ID)).put("state", "undelivered");
            if (goesOn) {
                ObjectNode args = step.get(ARGS).deepCopy().asObject();
                given.find(SUBGOAL).ifPresent(subgoal -> args.putIfAbsent(SUBGOAL.name(), args.stringNode(subgoal)));
                goesOn = runStep(calls, step.get(ID), args, outcome, result);
            }
        }
    }

    private static boolean runStep(Calls calls, String id, JsonNode args, ObjectNode outcome, ToolResult result) {
        try {
            JsonNode answer = calls.invoke(INPUT, id, args);
            outcome.setAll(result.summaryOf(answer));
            result.heed(answer);
            return Receipts.isIn("succeeded", answer);
        } catch (Refusal refusal) {
            outcome.put("state", "refused").set("error", ToolResult.problem(refusal));
            result.markAsError();
            return false;
        }
    }

    /** The input went through whether or not there is a frame, so the lack of one is no error. */
    private static void addFrame(Calls calls, Arguments given, ToolResult result) {
        try {
            Thread.sleep(given.get(SETTLE));
            result.body().set("frame", result.summaryOf(calls.observe(given.get(VIEW))));
        } catch (Refusal refusal) {
            result.body().putObject("frame").set("error", ToolResult.problem(refusal));
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    private static boolean isStep(Row row) {
        return row.provider().equals(INPUT)
                && row.contract() != null
                && row.contract().tags().contains("step");
    }

    private static String referenceFor(List<Row> steps) {
        StringBuilder reference = new StringBuilder("By id; ? marks an optional argument.");
        for (Row step : steps) {
            String params = step.params().stream()
                    .filter(param -> !param.name().equals(SUBGOAL.name()))
                    .map(param -> param.name()
                            + (param.required() ? "" : "?")
                            + (param.choices().isEmpty() ? "" : ": " + String.join("|", param.choices())))
                    .collect(Collectors.joining(", "));
            reference.append("\n%s(%s) %s".formatted(step.id(), params, step.subtitle()));
        }
        return reference.toString();
    }
}
