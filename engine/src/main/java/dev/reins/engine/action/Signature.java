package dev.reins.engine.action;

import dev.reins.engine.json.Json;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Excerpt;
import dev.reins.engine.refusal.Refusal;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** A list of parameters, which reads a caller's arguments. */
public final class Signature {
    private final Map<String, Param<?>> params = new LinkedHashMap<>();

    public Signature(List<Param<?>> declared) {
        declared.forEach(param -> params.put(param.name(), param));
    }

    /** The JSON Schema of an object with these parameters. */
    public static ObjectNode schemaOf(List<ParamRow> rows) {
        ObjectNode schema = Json.MAPPER.createObjectNode().put("type", "object");
        ObjectNode properties = schema.putObject("properties");
        ArrayNode required = schema.putArray("required");
        for (ParamRow row : rows) {
            properties.set(row.name(), row.schema().deepCopy().asObject().put("description", row.description()));
            if (row.required()) {
                required.add(row.name());
            }
        }
        return schema;
    }

    public List<ParamRow> rows() {
        return params.values().stream().map(Param::row).toList();
    }

    /** Refuses with {@code invalid_arguments}, naming the parameter and giving a valid example. */
    public Arguments read(JsonNode given) {
        if (!given.isObject() && !given.isMissingNode() && !given.isNull()) {
            throw new Refusal(Code.INVALID_ARGUMENTS, "args must be an object. Example: " + example());
        }
        return read(
                given,
                (complaint, example) -> new Refusal(
                        Code.INVALID_ARGUMENTS, complaint + (example.isEmpty() ? "." : ". Example: " + example)));
    }

    Arguments readNested(JsonNode given) {
        return read(given, (complaint, _) -> new BadValue("is wrong: " + complaint));
    }

    ObjectNode schema() {
        return schemaOf(rows());
    }

    ObjectNode example() {
        ObjectNode example = Json.MAPPER.createObjectNode();
        params.values().stream()
                .filter(param -> param.row().required())
                .forEach(param -> example.set(param.name(), param.exampleValue()));
        return example;
    }

    private Arguments read(JsonNode given, BiFunction<String, JsonNode, RuntimeException> refusal) {
        for (String name : given.propertyNames()) {
            if (!params.containsKey(name)) {
                String known = params.isEmpty() ? "there are none" : "there are " + String.join(", ", params.keySet());
                throw refusal.apply(Excerpt.of(name) + " is not a parameter; " + known, example());
            }
        }
        Map<String, Object> values = new HashMap<>();
        ObjectNode shown = Json.MAPPER.createObjectNode();
        for (Param<?> param : params.values()) {
            boolean isGiven = given.hasNonNull(param.name());
            JsonNode node = isGiven ? given.get(param.name()) : param.defaultValue();
            try {
                if (node == null && param.row().required()) {
                    throw new BadValue("is required");
                }
                if (node != null) {
                    Object value = param.read(node);
                    values.put(param.name(), value);
                    if (isGiven) {
                        shown.set(param.name(), holdsSecret(param) ? shown.stringNode(Secret.REDACTED) : node);
                    }
                }
            } catch (BadValue bad) {
                throw refusal.apply(
                        param.name() + " " + bad.getMessage(), example().set(param.name(), param.exampleValue()));
            }
        }
        return new Arguments(values, shown);
    }

    /** Looks through the whole schema, since a secret may lie deep in an object or array. */
    private static boolean holdsSecret(Param<?> param) {
        return param.row().schema().findValuesAsString("format").contains("password");
    }
}
