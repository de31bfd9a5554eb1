package dev.reins.app.command;

import dev.reins.engine.json.Json;
import dev.reins.platform.Platform;
import java.util.Arrays;
import java.util.Set;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;

/** Values as a person types them, on a command line or in a form. */
public final class Typed {
    private static final Set<String> SPELT_AS_JSON = Set.of("integer", "number", "boolean", "object", "array");
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private Typed() {}

    /** Text that does not spell a value of the parameter's type stays text, for the action to refuse in its own words. */
    public static JsonNode valueOf(String type, String text) {
        JsonNode asText = Json.MAPPER.getNodeFactory().stringNode(text);
        // As in NAME="$(cat FILE)".
        String json = text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
        if (type.equals("array") && !json.stripLeading().startsWith("[")) {
            ArrayNode items = Json.MAPPER.createArrayNode();
            Arrays.stream(json.split(",", -1)).map(String::strip).forEach(items::add);
            return items;
        }
        try {
            return SPELT_AS_JSON.contains(type) && !json.isBlank() ? Json.MAPPER.readTree(json) : asText;
        } catch (JacksonException _) {
            return asText;
        }
    }

    /** One word for a shell. */
    public static String quoted(String word) {
        if (Platform.isWindows()) {
            return word.matches("[\\w:./\\\\-]+") ? word : '"' + word.replace("\"", "\\\"") + '"';
        }
        return word.matches("[\\w@%+=:,./-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
