package dev.reins.app.console.core;

import dev.reins.engine.json.Json;
import tools.jackson.databind.node.ObjectNode;

/** An action's address with its arguments: {@code Call.of("input", "cancel").with("subgoal", name)}. */
public record Call(String provider, String id, ObjectNode args) {
    public static Call of(String provider, String id) {
        return new Call(provider, id, Json.MAPPER.createObjectNode());
    }

    public Call with(String name, Object value) {
        return new Call(provider, id, args.deepCopy().set(name, Json.MAPPER.valueToTree(value)));
    }
}
