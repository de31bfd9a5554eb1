package dev.reins.app.wire.server;

import dev.reins.engine.action.Arguments;
import dev.reins.engine.action.BadValue;
import dev.reins.engine.action.Param;
import dev.reins.engine.action.Params;
import dev.reins.engine.action.Secret;
import dev.reins.engine.action.Signature;
import dev.reins.engine.catalogue.ListRequest;
import dev.reins.engine.json.Json;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Excerpt;
import dev.reins.engine.refusal.Refusal;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.ObjectNode;

/** Reads a line as a request, or refuses it. An unknown field is refused, since a misspelt one changes what is asked. */
final class RequestParser {
    private static final String EXAMPLE = " Send one JSON object a line, such as {\"op\":\"actions_enumerate\"}.";
    private static final String BYTE_ORDER_MARK = "\uFEFF";
    private static final int MAX_NAME_LENGTH = 64;
    private static final Pattern RAW_INPUT = Pattern.compile(
            ".*(input|inject|key|pointer|mouse|click|button|scroll|motion|touch|type|screenshot|grant|fixture|seat).*");
    private static final ObjectReader TREES = Json.MAPPER
            .readerFor(JsonNode.class)
            .with(DeserializationFeature.FAIL_ON_READING_DUP_TREE_KEY, DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private enum Detail {
        FULL,
        COMPACT
    }

    private static final Param<String> NAME =
            Params.text("name", "", MAX_NAME_LENGTH).example("scout").optional().map(RequestParser::plainName);
    private static final Param<Secret> TOKEN = Params.secret("token", "").optional();
    private static final Param<Boolean> DETACH = flag("detach");
    private static final Param<String> QUERY =
            text("query", ListRequest.MAX_QUERY_LENGTH).optional();
    private static final Param<Integer> LIMIT =
            Params.integer("limit", "", 1, Integer.MAX_VALUE).example(50).orElse(ListRequest.DEFAULT_LIMIT);
    private static final Param<String> CURSOR = text("cursor", 64).optional();
    private static final Param<Detail> DETAIL =
            Params.choice("detail", "", Detail.class).orElse("full");
    private static final Param<Boolean> PROGRAMMATIC = flag("include_programmatic");
    private static final Param<Long> WAIT = count("wait_ms").example(5000).orElse(0);
    private static final Param<String> AFTER_REVISION =
            text("after_revision", 64).optional();
    private static final Param<String> PROVIDER = text("provider", 1024).example("input");
    private static final Param<String> ID = text("id", 1024).example("release_all");
    private static final Param<JsonNode> ARGS = Params.anyObject("args", "").optional();
    /** Binds only an action that can change under its address, and every built-in one is fixed. */
    private static final Param<String> REVISION = text("revision", 64).optional();

    private static final Param<Long> INVOCATION = count("invocation_id");
    private static final Param<Boolean> HISTORY = flag("include_history");
    private static final Param<Long> AFTER = count("after").orElse(0);

    private record Op(Signature fields, Function<Arguments, Request> request) {}

    private static final Map<String, Op> OPS = new LinkedHashMap<>();

    static {
        op("hello", RequestParser::hello, NAME, TOKEN, DETACH);
        op(
                "actions_enumerate",
                RequestParser::enumerate,
                QUERY,
                LIMIT,
                CURSOR,
                DETAIL,
                PROGRAMMATIC,
                WAIT,
                AFTER_REVISION);
        op("actions_invoke", RequestParser::invoke, PROVIDER, ID, ARGS, WAIT, REVISION);
        op("actions_status", given -> new Request.Status(given.get(INVOCATION), given.get(WAIT)), INVOCATION, WAIT);
        op("actions_cancel", given -> new Request.Cancel(given.get(INVOCATION), given.get(WAIT)), INVOCATION, WAIT);
        op("windows", _ -> new Request.Windows());
        op("state_dump", given -> new Request.StateDump(given.get(HISTORY)), HISTORY);
        op("events", given -> new Request.ReadEvents(given.get(AFTER), given.get(WAIT)), AFTER, WAIT);
    }

    private RequestParser() {}

    static Request parse(byte[] line) {
        ObjectNode fields = objectIn(line);
        String name = fields.path("op").stringValue("");
        Op op = OPS.get(name);
        if (op == null) {
            throw unknown(name);
        }
        fields.remove("op");
        // Clients spell "no query" and "no cursor" as empty text too.
        fields.removeIf(value -> value.isString() && value.stringValue().isEmpty());
        return op.request().apply(op.fields().read(fields));
    }

    private static ObjectNode objectIn(byte[] line) {
        try {
            String text = StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(line))
                    .toString();
            if (TREES.readTree(text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text)
                    instanceof ObjectNode object) {
                return object;
            }
            throw unreadable("is not an object");
        } catch (CharacterCodingException _) {
            throw unreadable("is not valid UTF-8");
        } catch (StreamConstraintsException _) {
            throw unreadable("nests deeper than " + Json.MAX_DEPTH + " levels, or has an endless number or name");
        } catch (JacksonException broken) {
            // The parser's own message quotes the text, which may be a secret.
            String where = broken.getLocation() == null
                    ? ""
                    : " near column " + broken.getLocation().getColumnNr();
            throw unreadable("is not valid JSON, or repeats a name," + where);
        }
    }

    private static Refusal unreadable(String fault) {
        return new Refusal(Code.PARSE_ERROR, "The request " + fault + "." + EXAMPLE);
    }

    private static Refusal unknown(String name) {
        if (name.length() <= MAX_NAME_LENGTH && RAW_INPUT.matcher(name).matches()) {
            return new Refusal(
                    Code.NOT_PERMITTED,
                    "This socket serves typed actions alone, and no raw input, screenshots or grants."
                            + " Send actions_enumerate to see what you can do, then actions_invoke.");
        }
        return new Refusal(
                Code.UNKNOWN_OP,
                (name.isEmpty() ? "The request names no op" : "There is no op " + Excerpt.of(name)) + ". Use one of "
                        + String.join(", ", OPS.keySet()) + ".");
    }

    private static Request hello(Arguments given) {

        return new Request.Hello(
                given.find(NAME).orElse(null), given.find(TOKEN).orElse(null), given.get(DETACH));
    }

    private static Request enumerate(Arguments given) {
        return new Request.Enumerate(new ListRequest(
                given.find(QUERY).orElse(""),
                given.get(LIMIT),
                given.find(CURSOR).orElse(null),
                given.get(DETAIL) == Detail.COMPACT,
                given.get(PROGRAMMATIC),
                given.get(WAIT),
                given.find(AFTER_REVISION).orElse(null)));
    }

    private static Request invoke(Arguments given) {
        JsonNode args = given.find(ARGS).orElse(MissingNode.getInstance());
        return new Request.Invoke(
                given.get(PROVIDER),
                given.get(ID),
                args,
                given.get(WAIT),
                given.find(REVISION).orElse(null));
    }

    /** A person reads this name when deciding what to allow. */
    private static String plainName(String name) {
        if (name.isBlank() || name.codePoints().anyMatch(RequestParser::isInvisible)) {
            throw new BadValue("must be visible text on one line");
        }
        return name.strip();
    }

    private static boolean isInvisible(int codePoint) {
        int type = Character.getType(codePoint);
        return Excerpt.isSteering(codePoint) || type == Character.FORMAT || type == Character.SURROGATE;
    }

    private static void op(String name, Function<Arguments, Request> request, Param<?>... fields) {
        OPS.put(name, new Op(new Signature(List.of(fields)), request));
    }

    private static Param<String> text(String name, int maxLength) {
        return Params.text(name, "", maxLength);
    }

    private static Param<Boolean> flag(String name) {
        return Params.flag(name, "").orElse(false);
    }

    private static Param<Long> count(String name) {
        return Params.wideInteger(name, "", 0, Long.MAX_VALUE);
    }
}
