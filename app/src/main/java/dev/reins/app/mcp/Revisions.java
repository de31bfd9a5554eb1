package dev.reins.app.mcp;

import dev.reins.app.command.Version;
import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCNotification;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCRequest;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCResponse;
import io.modelcontextprotocol.modern.McpSchema;
import io.modelcontextprotocol.modern.McpSchema.MetaKeys;
import io.modelcontextprotocol.modern.server.McpRequestManager;
import io.modelcontextprotocol.modern.server.McpTransportResponse;
import io.modelcontextprotocol.spec.McpSchema.Implementation;
import io.modelcontextprotocol.spec.McpSchema.InitializeResult;
import io.modelcontextprotocol.spec.McpSchema.ServerCapabilities;
import io.modelcontextprotocol.spec.ProtocolVersions;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/**
 * Lets one server of the stateless revision serve older clients too: it answers their handshake, and adds to their
 * requests what that revision expects. The SDK's server for them can neither list afresh nor cancel a call.
 */
final class Revisions implements McpRequestManager {
    private static final List<String> WITH_HANDSHAKE = List.of(
            ProtocolVersions.MCP_2024_11_05,
            ProtocolVersions.MCP_2025_03_26,
            ProtocolVersions.MCP_2025_06_18,
            ProtocolVersions.MCP_2025_11_25);
    private static final int RESOURCE_NOT_FOUND = -32002;

    private final McpRequestManager server;
    private final Consumer<String> clientIsCalled;
    private final AtomicBoolean shookHands;

    /** @param shookHands set once a client has shown that it is an older one */
    Revisions(McpRequestManager server, Consumer<String> clientIsCalled, AtomicBoolean shookHands) {
        this.server = server;
        this.clientIsCalled = clientIsCalled;
        this.shookHands = shookHands;
    }

    /** The transport has already given the request a thread that may block. */
    @Override
    public Mono<McpTransportResponse> handle(McpTransportContext context, JSONRPCRequest request) {
        return handleBlocking(context, request);
    }

    @Override
    public Mono<McpTransportResponse> handleBlocking(McpTransportContext context, JSONRPCRequest request) {
        Map<String, Object> params = copyOf(request.params());
        Map<String, Object> meta = copyOf(params.get("_meta"));
        if (meta.containsKey(MetaKeys.PROTOCOL_VERSION)) {
            introduce(meta.get(MetaKeys.CLIENT_INFO));
            return server.handleBlocking(context, request);
        }
        if (request.method().equals("initialize")) {
            return answer(request, shakeHands(params));
        }
        if (request.method().equals("ping")) {
            return answer(request, Map.of());
        }
        meta.put(MetaKeys.PROTOCOL_VERSION, McpSchema.LATEST_PROTOCOL_VERSION);
        meta.put(MetaKeys.CLIENT_CAPABILITIES, Map.of());
        params.put("_meta", meta);
        return server.handleBlocking(context, new JSONRPCRequest(request.method(), request.id(), params))
                .map(response ->
                        request.method().equals(McpSchema.METHOD_RESOURCES_READ) ? withOlderCode(response) : response);
    }

    @Override
    public Mono<Void> handleNotification(McpTransportContext context, JSONRPCNotification notification) {
        return server.handleNotification(context, notification);
    }

    private InitializeResult shakeHands(Map<String, Object> params) {
        shookHands.set(true);
        introduce(params.get("clientInfo"));
        String wanted = String.valueOf(params.get("protocolVersion"));
        return InitializeResult.builder(
                        WITH_HANDSHAKE.contains(wanted) ? wanted : WITH_HANDSHAKE.getLast(),
                        ServerCapabilities.builder()
                                .tools(true)
                                .resources(false, false)
                                .build(),
                        Implementation.builder(McpService.NAME, Version.number())
                                .build())
                .instructions(McpService.INSTRUCTIONS)
                .build();
    }

    private void introduce(@Nullable Object clientInfo) {
        if (copyOf(clientInfo).get("name") instanceof String name) {
            clientIsCalled.accept(name);
        }
    }

    private static McpTransportResponse withOlderCode(McpTransportResponse response) {
        if (response instanceof McpTransportResponse.Error refused
                && refused.response().error().code() == McpSchema.ErrorCodes.INVALID_PARAMS) {
            JSONRPCResponse.JSONRPCError error = refused.response().error();
            return McpTransportResponse.error(JSONRPCResponse.error(
                    refused.response().id(),
                    new JSONRPCResponse.JSONRPCError(RESOURCE_NOT_FOUND, error.message(), error.data())));
        }
        return response;
    }

    private static Mono<McpTransportResponse> answer(JSONRPCRequest request, Object result) {
        return Mono.just(McpTransportResponse.result(JSONRPCResponse.result(request.id(), result)));
    }

    private static Map<String, Object> copyOf(@Nullable Object json) {
        Map<String, Object> copy = new LinkedHashMap<>();
        if (json instanceof Map<?, ?> fields) {
            fields.forEach((name, value) -> copy.put(String.valueOf(name), value));
        }
        return copy;
    }
}
