package dev.reins.engine.action;

import dev.reins.engine.json.Json;
import dev.reins.engine.refusal.Excerpt;
import java.math.BigDecimal;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * The kinds of parameter. Each is required until made optional. Models and command lines send everything as text, so
 * text that spells a value of the right type is that value.
 */
public final class Params {
    /** About the largest whole number that every JSON reader keeps exactly. */
    public static final double WIDEST = 9e15;

    private Params() {}

    public static Param<Integer> integer(String name, String description, int min, int max) {
        return wideInteger(name, description, min, max).map(Math::toIntExact);
    }

    public static Param<Long> wideInteger(String name, String description, long min, long max) {
        ObjectNode schema = schema("integer").put("minimum", min).put("maximum", max);
        return param(name, ParamType.INTEGER, description, schema, value -> {
                    JsonNode number = spelt(value);
                    if (!number.canConvertToExactIntegral()
                            || !number.canConvertToLong()
                            || number.longValue() < min
                            || number.longValue() > max) {
                        throw mismatch("a whole number from " + min + " to " + max, value);
                    }
                    return number.longValue();
                })
                .example(Math.clamp(1, min, max));
    }

    public static Param<Double> number(String name, String description, double min, double max) {
        ObjectNode schema = schema("number").put("minimum", min).put("maximum", max);
        return param(name, ParamType.NUMBER, description, schema, value -> {
                    double number = spelt(value).doubleValue(Double.NaN);
                    if (!(number >= min && number <= max)) {
                        throw mismatch("a number from " + plain(min) + " to " + plain(max), value);
                    }
                    return number;
                })
                .example(Math.clamp(1.0, min, max));
    }

    public static Param<Boolean> flag(String name, String description) {
        return param(name, ParamType.BOOLEAN, description, schema("boolean"), value -> {
                    JsonNode flag = spelt(value);
                    if (!flag.isBoolean()) {
                        throw mismatch("true or false", value);
                    }
                    return flag.booleanValue();
                })
                .example(true);
    }

    public static Param<String> text(String name, String description, int maxLength) {
        return textual(name, ParamType.TEXT, description, maxLength).example("text");
    }

    public static Param<Secret> secret(String name, String description) {
        return textual(name, ParamType.SECRET, description, 4096)
                .format("password")
                .example(Secret.REDACTED)
                .map(Secret::new);
    }

    public static Param<String> resource(String name, String description) {
        return textual(name, ParamType.RESOURCE, description, 1024).example("kind:id");
    }

    public static Param<OffsetDateTime> datetime(String name, String description) {
        return textual(name, ParamType.DATETIME, description, 64)
                .format("date-time")
                .example("2027-01-31T18:30:00+01:00")
                .map(text -> {
                    try {
                        return OffsetDateTime.parse(text);
                    } catch (DateTimeParseException _) {
                        throw new BadValue("must be a date and time with its offset, not " + Excerpt.of(text));
                    }
                });
    }

    /** One of an enum's constants, named in lower case and read in any. */
    public static <E extends Enum<E>> Param<E> choice(String name, String description, Class<E> type) {
        List<String> words = EnumSet.allOf(type).stream().map(Json::word).toList();
        return oneOf(name, description, words).map(word -> Enum.valueOf(type, word.toUpperCase(Locale.ROOT)));
    }

    /** One of these words, read in any letter case. */
    public static Param<String> oneOf(String name, String description, List<String> words) {
        Map<String, String> byWord = new HashMap<>();
        words.forEach(word -> byWord.putIfAbsent(word.toLowerCase(Locale.ROOT), word));
        ObjectNode schema = schema("string").set("enum", Json.MAPPER.valueToTree(words));
        return new Param<String>(new ParamRow(name, ParamType.TEXT, true, description, words, schema), value -> {
                    String given = value.asString("");
                    String chosen = words.contains(given)
                            ? given
                            : byWord.get(given.strip().toLowerCase(Locale.ROOT));
                    if (chosen == null) {
                        throw mismatch("one of " + String.join(", ", words), value);
                    }
                    return chosen;
                })
                .example(words.getFirst());
    }

    public static <T> Param<List<T>> array(String name, String description, Param<T> item, int min, int max) {
        ObjectNode schema = schema("array")
                .put("minItems", min)
                .put("maxItems", max)
                .set("items", item.row().schema());
        return param(name, ParamType.ARRAY, description, schema, value -> {
                    JsonNode array = spelt(value);
                    if (!array.isArray() || array.size() < min || array.size() > max) {
                        throw new BadValue("must be an array of " + min + " to " + max + " items");
                    }
                    List<T> items = new ArrayList<>();
                    for (JsonNode element : array) {
                        try {
                            items.add(item.read(element));
                        } catch (BadValue bad) {
                            throw new BadValue("item " + (items.size() + 1) + " " + bad.getMessage());
                        }
                    }
                    return List.copyOf(items);
                })
                .example(List.of(item.exampleValue()));
    }

    /** An object with known fields. */
    public static Param<Arguments> object(String name, String description, Param<?>... fields) {
        Signature signature = new Signature(List.of(fields));
        return param(
                        name,
                        ParamType.OBJECT,
                        description,
                        signature.schema(),
                        value -> signature.readNested(asObject(value)))
                .example(signature.example());
    }

    /** An object whose fields the handler judges. */
    public static Param<JsonNode> anyObject(String name, String description) {
        return param(name, ParamType.OBJECT, description, schema("object"), Params::asObject)
                .example(Map.of());
    }

    /** Any value of the type, within wide limits. An array holds text. */
    public static Param<?> ofType(String name, String description, ParamType type) {
        return switch (type) {
            case TEXT -> text(name, description, 8192);
            case INTEGER -> wideInteger(name, description, (long) -WIDEST, (long) WIDEST);
            case NUMBER -> number(name, description, -WIDEST, WIDEST);
            case BOOLEAN -> flag(name, description);
            case OBJECT -> anyObject(name, description);
            case ARRAY -> array(name, description, text(name, description, 8192), 0, 1000);
            case RESOURCE -> resource(name, description);
            case DATETIME -> datetime(name, description);
            case SECRET -> secret(name, description);
        };
    }

    /** Another program's parameter, which that program will check. */
    public static Param<JsonNode> unchecked(ParamRow row) {
        Param<JsonNode> param = new Param<>(row, value -> value);
        return row.type() == ParamType.SECRET ? param.format("password") : param;
    }

    private static Param<String> textual(String name, ParamType type, String description, int maxLength) {
        // The value is never quoted, as it may be a secret.
        return param(name, type, description, schema("string").put("maxLength", maxLength), value -> {
            String text = value.isString() || value.isNumber() ? value.asString() : "";
            if (text.isEmpty() || text.length() > maxLength) {
                throw new BadValue("must be text of 1 to " + maxLength + " characters");
            }
            return text;
        });
    }

    private static JsonNode asObject(JsonNode value) {
        JsonNode object = spelt(value);
        if (!object.isObject()) {
            throw new BadValue("must be an object");
        }
        return object;
    }

    private static JsonNode spelt(JsonNode value) {
        try {
            return value.isString() ? Json.MAPPER.readTree(value.stringValue()) : value;
        } catch (JacksonException _) {
            return MissingNode.getInstance();
        }
    }

    private static BadValue mismatch(String expected, JsonNode value) {
        String given =
                value.isContainer() ? "an " + Json.word(value.getNodeType()) : Excerpt.of(value.asString("null"));
        return new BadValue("must be " + expected + ", not " + given);
    }

    private static String plain(double bound) {
        return BigDecimal.valueOf(bound).stripTrailingZeros().toPlainString();
    }

    private static ObjectNode schema(String type) {
        return Json.MAPPER.createObjectNode().put("type", type);
    }

    private static <T> Param<T> param(
            String name, ParamType type, String description, JsonNode schema, Function<JsonNode, T> reader) {
        return new Param<>(new ParamRow(name, type, true, description, List.of(), schema), reader);
    }
}
