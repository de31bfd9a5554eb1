package dev.reins.app.mcp;

import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.action.ParamRow;
import dev.reins.engine.action.Row;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** {@code screen/observe} as a tool of its own. */
final class ObserveTool implements Tool {
    private static final String TEXT = """
            Shows the game as it is now. The x and y of later steps are pixels of your latest whole frame, from its \
            top left; a region is only for looking closer. changed is the share of the picture that differs from \
            your last frame. act returns a frame too, so you need not observe after it.""";

    @Override
    public String name() {
        return "observe";
    }

    @Override
    public Optional<Description> describe(List<Row> rows) {
        Optional<List<ParamRow>> params = rows.isEmpty()
                ? Optional.of(List.of())
                : Tool.find(rows, "screen", "observe").map(Row::params);
        return params.map(declared -> new Description("Look at the game", TEXT, Terse.schemaOf(declared), true));
    }

    @Override
    public void call(WireClient engine, JsonNode args, ToolResult result) {
        result.report(new Calls(engine, Calls.MAX_WAIT_MILLIS).observe(args));
    }
}
