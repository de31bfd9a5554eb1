package dev.reins.app.mcp;

import dev.reins.engine.json.Json;
import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.ServerParameters;
import io.modelcontextprotocol.client.transport.StdioClientTransport;
import io.modelcontextprotocol.json.McpJsonDefaults;
import io.modelcontextprotocol.spec.McpSchema;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.logging.Level;
import java.util.logging.Logger;
import tools.jackson.databind.JsonNode;

/** The official SDK's client, with its own {@code reins mcp} process. */
final class Model implements AutoCloseable {
    /** Held, or the level would be forgotten. The client logs every message that it gets. */
    private static final Logger SDK = Logger.getLogger("io.modelcontextprotocol");

    static {
        SDK.setLevel(Level.WARNING);
    }

    final McpSyncClient client;
    final AtomicInteger toolChanges = new AtomicInteger();

    record Result(boolean isError, JsonNode body, McpSchema.CallToolResult whole) {
        String at(String pointer) {
            return body.at(pointer).asString();
        }
    }

    Model(ProcessBuilder mcp) {
        client = McpClient.sync(new StdioClientTransport(parametersOf(mcp), McpJsonDefaults.getMapper()))
                .clientInfo(McpSchema.Implementation.builder("test-model", "1").build())
                .toolsChangeConsumer(_ -> toolChanges.incrementAndGet())
                .build();
        client.initialize();
    }

    static ServerParameters parametersOf(ProcessBuilder mcp) {
        List<String> command = mcp.command();
        return ServerParameters.builder(command.getFirst())
                .args(command.subList(1, command.size()))
                .env(mcp.environment())
                .build();
    }

    Result call(String tool, String json) {
        McpSchema.CallToolResult result = client.callTool(McpSchema.CallToolRequest.builder(tool)
                .arguments(McpJsonDefaults.getMapper(), json)
                .build());
        String text = ((McpSchema.TextContent) result.content().getFirst()).text();
        return new Result(result.isError(), Json.MAPPER.readTree(text), result);
    }

    JsonNode schemaOf(String tool) {
        return Json.MAPPER.valueToTree(client.listTools().tools().stream()
                .filter(each -> each.name().equals(tool))
                .findFirst()
                .orElseThrow()
                .inputSchema());
    }

    JsonNode read(String uri) {
        McpSchema.ResourceContents contents = client.readResource(
                        McpSchema.ReadResourceRequest.builder(uri).build())
                .contents()
                .getFirst();
        return Json.MAPPER.readTree(((McpSchema.TextResourceContents) contents).text());
    }

    @Override
    public void close() {
        client.closeGracefully();
    }
}
