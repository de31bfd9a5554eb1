package dev.reins.app.mcp;

import dev.reins.app.wire.client.Rows;
import dev.reins.engine.action.ParamRow;
import dev.reins.engine.action.Signature;
import dev.reins.engine.provider.input.InputActions;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A model pays for every token of every turn, so what it is sent leaves out what goes without saying. */
final class Terse {
    /** A bound this wide only guards the engine. */
    private static final int NO_REAL_BOUND = 1_000_000;

    private Terse() {}

    static ObjectNode schemaOf(List<ParamRow> params) {
        ObjectNode schema = Signature.schemaOf(params);
        trim(schema);
        return schema;
    }

    static ObjectNode session(JsonNode whole) {
        ObjectNode session = whole.deepCopy().asObject().retain("state", "reason", "dry_run");
        session.put("game", whole.at("/target/title").stringValue(null));
        return session.removeIf(Terse::isNothing);
    }

    /** The result of one of the actions that are invoked every turn. Any other is left whole. */
    static JsonNode value(String provider, String id, JsonNode value) {
        if (value instanceof ObjectNode sent && provider.equals(InputActions.PROVIDER)) {
            sent.removeIf(field -> isNothing(field) || (field.isNumber() && field.doubleValue() == 0));
        } else if (value instanceof ObjectNode frame && Calls.isObserve(provider, id)) {
            frame.remove(List.of("age_ms", "format", "scale", "window_width", "window_height"));
            // False is news here: the picture was still moving when the wait ended.
            frame.properties()
                    .removeIf(field ->
                            isNothing(field.getValue()) && !field.getKey().equals("settled"));
            for (JsonNode mark : frame.path("marks")) {
                if (Rows.has(mark, "source", "detector")) {
                    mark.asObject().remove("source");
                }
            }
        }
        return value;
    }

    private static void trim(ObjectNode schema) {
        schema.remove(List.of("examples", "maxLength"));
        for (String keyword : List.of("required", "default")) {
            if (schema.path(keyword).isContainer() && schema.get(keyword).isEmpty()) {
                schema.remove(keyword);
            }
        }
        if (schema.path("maximum").doubleValue(0) >= NO_REAL_BOUND) {
            schema.remove(List.of("minimum", "maximum"));
        }
        schema.path("properties").forEach(property -> trim(property.asObject()));
        if (schema.get("items") instanceof ObjectNode items) {
            trim(items);
        }
    }

    private static boolean isNothing(JsonNode value) {
        return value.isNull() || !value.booleanValue(true) || (value.isArray() && value.isEmpty());
    }
}
