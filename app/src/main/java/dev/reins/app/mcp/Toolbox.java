package dev.reins.app.mcp;

import dev.reins.app.command.Failure;
import dev.reins.app.wire.client.Rows;
import dev.reins.app.wire.client.Unreachable;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.action.Row;
import dev.reins.engine.json.Json;
import dev.reins.engine.refusal.Refusal;
import io.modelcontextprotocol.modern.McpSchema;
import io.modelcontextprotocol.modern.server.McpRequestContext;
import io.modelcontextprotocol.modern.server.McpSyncResponse;
import io.modelcontextprotocol.modern.server.feature.McpSyncTool;
import io.modelcontextprotocol.modern.server.feature.McpSyncToolRepository;
import io.modelcontextprotocol.modern.server.feature.ToolsPage;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Lists the tools afresh from the agent's catalogue, and runs them. */
final class Toolbox implements McpSyncToolRepository {
    private static final TypeReference<Map<String, Object>> SCHEMA = new TypeReference<>() {};

    private final List<Tool> tools = Stream.concat(
                    Stream.of(new ObserveTool(), new ActTool(), new ListTool()), ActionTools.all().stream())
            .toList();
    private final EngineLink link;
    private final Runnable announceChange;
    private final AtomicBoolean listedWithoutEngine = new AtomicBoolean();

    Toolbox(EngineLink link, Runnable announceChange) {
        this.link = link;
        this.announceChange = announceChange;
    }

    @Override
    public ToolsPage list(McpRequestContext context, @Nullable String cursor) {
        return ToolsPage.of(definitions());
    }

    List<McpSchema.Tool> definitions() {
        List<Row> rows = catalogue();
        listedWithoutEngine.set(rows.isEmpty());
        return tools.stream()
                .flatMap(tool -> tool.describe(rows).map(description -> define(tool.name(), description)).stream())
                .toList();
    }

    @Override
    public @Nullable McpSyncTool find(McpRequestContext context, String name) {
        for (Tool tool : tools) {
            if (tool.name().equals(name)) {
                return McpSyncTool.of(
                        McpSchema.Tool.builder(name, Map.of("type", "object")).build(),
                        (_, request) -> McpSyncResponse.result(call(tool, request.arguments())));
            }
        }
        return null;
    }

    private McpSchema.CallToolResult call(Tool tool, @Nullable Map<String, Object> arguments) {
        ObjectNode args = arguments == null ? Json.MAPPER.createObjectNode() : Json.MAPPER.valueToTree(arguments);
        // Models fill an optional field with empty text to mean nothing.
        args.removeIf(value -> value.isString() && value.stringValue().isEmpty());
        ToolResult result = new ToolResult();
        try {
            result.body().putIfAbsent("session", link.use(engine -> run(tool, engine, args, result)));
            if (listedWithoutEngine.getAndSet(false)) {
                announceChange.run();
            }
        } catch (Refusal refusal) {
            result.refuse(ToolResult.problem(refusal));
        } catch (Unreachable | Failure absent) {
            result.refuse(ToolResult.problem(
                    "engine_unreachable", absent.getMessage() + " Ask the user to start Reins, then try again."));
            result.body().putObject("session").put("state", "unreachable");
        }
        return result.build();
    }

    /** Returns the session as the call left it. */
    private static JsonNode run(Tool tool, WireClient engine, JsonNode args, ToolResult result) {
        try {
            tool.call(engine, args, result);
        } catch (Refusal refusal) {
            result.refuse(ToolResult.problem(refusal));
        }
        return Terse.session(engine.state().path("session"));
    }

    private List<Row> catalogue() {
        try {
            return link.use(Rows::all);
        } catch (Unreachable | Failure | Refusal _) {
            return List.of();
        }
    }

    private static McpSchema.Tool define(String name, Tool.Description description) {
        return McpSchema.Tool.builder(name, Json.MAPPER.treeToValue(description.schema(), SCHEMA))
                .title(description.title())
                .description(description.text())
                .annotations(McpSchema.ToolAnnotations.builder()
                        .readOnlyHint(description.onlyReads())
                        .build())
                .build();
    }
}
