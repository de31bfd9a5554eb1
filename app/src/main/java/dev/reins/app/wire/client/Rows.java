package dev.reins.app.wire.client;

import dev.reins.engine.action.ParamRow;
import dev.reins.engine.action.Row;
import dev.reins.engine.catalogue.ListRequest;
import dev.reins.engine.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** Finds rows of a catalogue, and puts their parameters in words. */
public final class Rows {
    private Rows() {}

    /** Every matching row, programmatic ones too, through all the pages. */
    public static List<JsonNode> matching(WireClient engine, String query, long waitMillis) {
        String words = query.substring(0, Math.min(query.length(), ListRequest.MAX_QUERY_LENGTH));
        List<JsonNode> rows = new ArrayList<>();
        String cursor = null;
        do {
            JsonNode page = engine.call(Requests.enumerate(new ListRequest(
                    words, ListRequest.MAX_LIMIT, cursor, false, true, cursor == null ? waitMillis : 0, null)));
            rows.addAll(page.path("actions").values());
            cursor = page.hasNonNull("next_cursor") ? page.get("next_cursor").asString() : null;
        } while (cursor != null);
        return rows;
    }

    public static List<Row> all(WireClient engine) {
        return matching(engine, "", 0).stream()
                .map(row -> Json.MAPPER.treeToValue(row, Row.class))
                .toList();
    }

    public static Optional<JsonNode> at(WireClient engine, String provider, String id) {
        return matching(engine, id, 0).stream()
                .filter(row -> has(row, "provider", provider) && has(row, "id", id))
                .findFirst();
    }

    public static boolean has(JsonNode row, String field, String value) {
        return value.equals(row.path(field).asString(""));
    }

    /** What a parameter takes, such as "integer, 1 to 100; default 3". */
    public static String valuesOf(ParamRow param) {
        JsonNode schema = param.schema();
        StringBuilder words = new StringBuilder(
                param.choices().isEmpty() ? Json.word(param.type()) : String.join(" | ", param.choices()));
        if (schema.has("minimum") && schema.has("maximum")) {
            words.append(", ")
                    .append(plain(schema.get("minimum")))
                    .append(" to ")
                    .append(plain(schema.get("maximum")));
        }
        if (schema.has("default")) {
            words.append("; default ").append(plain(schema.get("default")));
        } else if (!param.required()) {
            words.append("; optional");
        }
        return words.toString();
    }

    private static String plain(JsonNode value) {
        return value.isNumber()
                ? value.decimalValue().stripTrailingZeros().toPlainString()
                : value.stringValue(value.toString());
    }
}
