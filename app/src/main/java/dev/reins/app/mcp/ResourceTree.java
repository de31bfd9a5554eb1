package dev.reins.app.mcp;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.reins.app.command.Failure;
import dev.reins.app.wire.client.Rows;
import dev.reins.app.wire.client.Unreachable;
import dev.reins.engine.action.Row;
import dev.reins.engine.json.Json;
import dev.reins.engine.refusal.Refusal;
import io.modelcontextprotocol.modern.McpException;
import io.modelcontextprotocol.modern.McpSchema;
import io.modelcontextprotocol.modern.server.McpRequestContext;
import io.modelcontextprotocol.modern.server.McpSyncResponse;
import io.modelcontextprotocol.modern.server.feature.McpSyncResource;
import io.modelcontextprotocol.modern.server.feature.McpSyncResourceRepository;
import io.modelcontextprotocol.modern.server.feature.ResourcesPage;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The catalogue as applications, their objects and those objects' actions. Each level is read afresh, through the gate. */
final class ResourceTree implements McpSyncResourceRepository {
    private static final String ROOT = "reins://application/";
    private static final String JSON = "application/json";

    private final EngineLink link;

    private record Application(String uri, String application, List<Item> objects) {}

    private record Item(String uri, String resource, List<Operation> actions) {}

    private record Operation(String uri, @JsonUnwrapped Row row) {}

    ResourceTree(EngineLink link) {
        this.link = link;
    }

    @Override
    public ResourcesPage list(McpRequestContext context, @Nullable String cursor) {
        return ResourcesPage.of(applications().stream()
                .map(application -> McpSchema.Resource.builder(application.uri(), application.application())
                        .description("Its objects, and what you may do with each.")
                        .mimeType(JSON)
                        .build())
                .toList());
    }

    /** What is hidden is as unknown as what never was. */
    @Override
    public @Nullable McpSyncResource find(McpRequestContext context, String uri) {
        Object node = nodeAt(uri);
        if (node == null) {
            return null;
        }
        McpSchema.ResourceContents contents = McpSchema.TextResourceContents.builder(
                        uri, Json.MAPPER.writeValueAsString(node))
                .mimeType(JSON)
                .build();
        return McpSyncResource.of((_, _) -> McpSyncResponse.result(
                McpSchema.ReadResourceResult.builder(List.of(contents)).build()));
    }

    private @Nullable Object nodeAt(String uri) {
        Map<String, Object> nodes = new HashMap<>();
        for (Application application : applications()) {
            nodes.put(application.uri(), application);
            for (Item item : application.objects()) {
                nodes.put(item.uri(), item);
                item.actions().forEach(operation -> nodes.put(operation.uri(), operation));
            }
        }
        return nodes.get(uri);
    }

    private List<Application> applications() {
        try {
            return grouped(link.use(Rows::all), Row::application, ResourceTree::application);
        } catch (Unreachable | Failure | Refusal problem) {
            throw new McpException(McpSchema.ErrorCodes.INTERNAL_ERROR, problem.getMessage());
        }
    }

    private static Application application(String name, List<Row> rows) {
        String uri = ROOT + segment(name);
        return new Application(uri, name, grouped(rows, Row::resource, (resource, own) -> item(uri, resource, own)));
    }

    private static Item item(String parent, String resource, List<Row> rows) {
        String uri = parent + "/" + segment(resource);
        return new Item(
                uri,
                resource,
                rows.stream()
                        .map(row -> new Operation(uri + "/" + segment(row.operation()), row))
                        .toList());
    }

    private static <T> List<T> grouped(
            List<Row> rows, Function<Row, String> key, BiFunction<String, List<Row>, T> node) {
        return rows.stream()
                .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(group -> node.apply(group.getKey(), group.getValue()))
                .toList();
    }

    private static String segment(String name) {
        return URLEncoder.encode(name, StandardCharsets.UTF_8).replace("+", "%20");
    }
}
