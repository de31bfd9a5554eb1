package dev.reins.app.mcp;

import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.action.Row;
import dev.reins.engine.provider.input.InputActions;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** A batch of input actions and the frame after it, so that a model's turn is one call. */
final class ActTool implements Tool {
    private static final String TEXT = """
            Plays one turn: sends keyboard and mouse steps to the game, and returns each result and the frame after. \
            Steps run in order, and stop at the first that fails:
            {"steps":[{"id":"click","args":{"x":640,"y":360}},{"id":"press_key","args":{"key":"Enter"}}]}

            Neighbouring steps with at_ms share a clock, so they can overlap. This walks, turns and fires at once:
            {"steps":[{"at_ms":0,"id":"move","args":{"direction":"forward","duration_ms":1200}},\
            {"at_ms":200,"id":"look","args":{"dx":300,"duration_ms":400}},\
            {"at_ms":600,"id":"click","args":{"duration_ms":500}}]}

            The game keeps running while you think, which is deadly in a fight. If a key pauses it (often Escape), \
            end each turn with an observe step and then that key, and begin the next turn with the key:
            {"steps":[{"id":"press_key","args":{"key":"Escape"}},{"id":"click"},{"id":"observe"},\
            {"id":"press_key","args":{"key":"Escape"}}]}

            When a frame says pointer_captured, the mouse steers a camera: aim with look, and fire with a click that \
            has no target. turn and look_at need calibration/run, once for each game. Keys are positions: KeyW, \
            Digit1, Space, ShiftLeft, ArrowUp.""";

    @Override
    public String name() {
        return "act";
    }

    @Override
    public Optional<Description> describe(List<Row> rows) {
        ObjectNode schema = Terse.schemaOf(Turn.SIGNATURE.rows());
        if (!rows.isEmpty()) {
            if (Tool.find(rows, InputActions.PROVIDER, Turn.SEQUENCE).isEmpty()) {
                return Optional.empty();
            }
            List<Row> steps = rows.stream().filter(ActTool::isStep).toList();
            ObjectNode fields = schema.withObject("/properties/steps/items/properties");
            ArrayNode ids = fields.withObject("id").putArray("enum");
            steps.forEach(step -> ids.add(step.id()));
            ids.add(Turn.OBSERVE_STEP);
            fields.withObject("args").put("description", referenceFor(steps));
        }
        return Optional.of(new Description("Play a turn", TEXT, schema, false));
    }

    @Override
    public void call(WireClient engine, JsonNode args, ToolResult result) {
        new Turn(new Calls(engine, Calls.MAX_WAIT_MILLIS), args, result).play();
    }

    private static boolean isStep(Row row) {
        return row.provider().equals(InputActions.PROVIDER)
                && row.contract() != null
                && row.contract().tags().contains("step");
    }

    private static String referenceFor(List<Row> steps) {
        return Synopses.LEGEND + "\n" + String.join("\n", Synopses.of(steps))
                + "\nobserve(as the tool) Takes a frame here, in place of the one after. It has no at_ms.";
    }
}
