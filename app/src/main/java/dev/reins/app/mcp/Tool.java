package dev.reins.app.mcp;

import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.action.Row;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** One of the server's tools. */
interface Tool {
    /** {@code schema} has no combinator at its root and no array without items, since clients drop such a tool. */
    record Description(String title, String text, ObjectNode schema, boolean onlyReads) {}

    String name();

    /**
     * Empty if the agent may not do what this tool does.
     *
     * @param rows the agent's catalogue; empty while there is no engine to ask
     */
    Optional<Description> describe(List<Row> rows);

    void call(WireClient engine, JsonNode args, ToolResult result);

    static Optional<Row> find(List<Row> rows, String provider, String id) {
        return rows.stream()
                .filter(row -> row.provider().equals(provider) && row.id().equals(id))
                .findFirst();
    }
}
