package dev.reins.app.wire.client;

import dev.reins.engine.catalogue.ListRequest;
import dev.reins.engine.json.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The protocol's requests, as a client writes them. */
public final class Requests {
    private Requests() {}

    public static ObjectNode op(String op) {
        return Json.MAPPER.createObjectNode().put("op", op);
    }

    public static ObjectNode hello(String name, boolean detach) {
        return op("hello").put("name", name).put("detach", detach);
    }

    /** As the member whose token is in the environment, if one is. An argument list would show it to every user. */
    public static ObjectNode helloWithAnyToken(String name, boolean detach) {
        String token = System.getenv().getOrDefault("REINS_TOKEN", "");
        return hello(name, detach).put("token", token.isBlank() ? null : token);
    }

    public static ObjectNode enumerate(ListRequest request) {
        return op("actions_enumerate")
                .put("query", request.query())
                .put("limit", request.limit())
                .put("cursor", request.cursor())
                .put("detail", request.compact() ? "compact" : "full")
                .put("include_programmatic", request.includeProgrammatic())
                .put("wait_ms", request.waitMillis())
                .put("after_revision", request.afterRevision());
    }

    /** {@code args} is a JSON object, or a map or record that becomes one. */
    public static ObjectNode invoke(String provider, String id, Object args, long waitMillis) {
        return op("actions_invoke")
                .put("provider", provider)
                .put("id", id)
                .put("wait_ms", waitMillis)
                .set("args", args instanceof JsonNode node ? node : Json.MAPPER.valueToTree(args));
    }

    public static ObjectNode status(long invocationId, long waitMillis) {
        return op("actions_status").put("invocation_id", invocationId).put("wait_ms", waitMillis);
    }

    public static ObjectNode cancel(long invocationId, long waitMillis) {
        return op("actions_cancel").put("invocation_id", invocationId).put("wait_ms", waitMillis);
    }

    public static ObjectNode stateDump(boolean includeHistory) {
        return op("state_dump").put("include_history", includeHistory);
    }

    public static ObjectNode events(long after, long waitMillis) {
        return op("events").put("after", after).put("wait_ms", waitMillis);
    }
}
