package dev.reins.engine.provider.transform;

import java.util.Optional;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/** The port to a JSON Schema validator. */
@FunctionalInterface
public interface Schemas {
    /** A check that gives the first way in which a value misses the schema. Throws {@link BadValue} for a schema that is none. */
    Function<JsonNode, Optional<String>> compile(JsonNode schema);
}
