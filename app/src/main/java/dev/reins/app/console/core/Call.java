package dev.reins.app.console.core;

import dev.reins.engine.json.Json;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/**
 * An action's address with its arguments: {@code Call.of("input", "cancel").with("subgoal", name)}.
 *
 * @param revision of the listing that showed the action, for one that a game publishes and may change
 */
public record Call(
        String provider,
        String id,
        ObjectNode args,
        @Nullable String revision) {
    public Call(String provider, String id, ObjectNode args) {
        this(provider, id, args, null);
    }

    public static Call of(String provider, String id) {
        return new Call(provider, id, Json.MAPPER.createObjectNode());
    }

    public Call with(String name, Object value) {
        return new Call(provider, id, args.deepCopy().set(name, Json.MAPPER.valueToTree(value)), revision);
    }
}
