package dev.reins.app.cli;

import dev.reins.app.command.Failure;
import dev.reins.app.command.Typed;
import dev.reins.app.wire.client.Rows;
import dev.reins.engine.json.Json;
import dev.reins.engine.refusal.Excerpt;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.ObjectNode;

/** Turns what was typed into an action's arguments. No message here quotes a value, which may be a secret. */
final class GivenArguments {
    private static final int MAX_BYTES = 1 << 20;

    private final Map<String, JsonNode> params = new HashMap<>();

    /** With no row the engine will refuse the call, in its own words. */
    GivenArguments(Optional<JsonNode> row) {
        row.ifPresent(found -> found.path("params")
                .forEach(param -> params.put(param.path("name").asString(""), param)));
    }

    static ObjectNode read(InputStream in) {
        try {
            byte[] json = in.readNBytes(MAX_BYTES + 1);
            if (json.length > MAX_BYTES) {
                throw Failure.usage("The arguments can be " + MAX_BYTES + " bytes at most.");
            }
            return objectIn(json, "Standard input");
        } catch (IOException failure) {
            throw Failure.refused("Cannot read standard input: " + failure.getMessage(), failure);
        }
    }

    ObjectNode fromJson(String json) {
        return withoutSecrets(objectIn(json.getBytes(StandardCharsets.UTF_8), "--args-json"));
    }

    ObjectNode fromPairs(List<String> pairs) {
        ObjectNode args = Json.MAPPER.createObjectNode();
        for (String pair : pairs) {
            String[] sides = pair.split("=", 2);
            if (sides.length < 2 || sides[0].isEmpty()) {
                throw Failure.usage("Argument " + (args.size() + 1) + " is not NAME=VALUE, such as key=KeyW.");
            }
            if (args.replace(
                            sides[0], Typed.valueOf(param(sides[0]).path("type").asString(""), sides[1]))
                    != null) {
                throw Failure.usage(Excerpt.of(sides[0]) + " is given twice.");
            }
        }
        return withoutSecrets(args);
    }

    private ObjectNode withoutSecrets(ObjectNode args) {
        for (String name : args.propertyNames()) {
            JsonNode param = param(name);
            if (Rows.has(param, "type", "secret")
                    || param.findValuesAsString("format").contains("password")) {
                throw Failure.usage(name + " is a secret, and other programs can read a command line. Nothing was sent."
                        + " Pipe the arguments in as a JSON object, with --args-stdin.");
            }
        }
        return args;
    }

    private JsonNode param(String name) {
        return params.getOrDefault(name, MissingNode.getInstance());
    }

    private static ObjectNode objectIn(byte[] json, String source) {
        String fault = "";
        try {
            if (Json.MAPPER.readTree(json) instanceof ObjectNode object) {
                return object;
            }
        } catch (JacksonException broken) {
            fault = broken.getLocation() == null
                    ? ""
                    : " It breaks at " + broken.getLocation().offsetDescription() + ".";
        }
        throw Failure.usage(source + " must be one JSON object, such as {\"key\":\"KeyW\"}." + fault);
    }
}
