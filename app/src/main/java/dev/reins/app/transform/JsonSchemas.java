package dev.reins.app.transform;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.reins.engine.action.BadValue;
import java.util.Optional;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/** Validates by JSON Schema 2020-12. */
public final class JsonSchemas {
    private static final SchemaRegistry REGISTRY =
            SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);
    /** The library carries this one, and fetches nothing for it. */
    private static final Schema OF_SCHEMAS =
            REGISTRY.getSchema(SchemaLocation.of(SpecificationVersion.DRAFT_2020_12.getDialectId()));

    private JsonSchemas() {}

    /** As {@link Schemas#compile}. */
    public static Function<JsonNode, Optional<String>> compile(JsonNode schema) {
        faultOf(OF_SCHEMAS, schema).ifPresent(fault -> {
            throw new BadValue("is no JSON Schema: " + fault);
        });
        Schema compiled = REGISTRY.getSchema(schema);
        return value -> faultOf(compiled, value);
    }

    private static Optional<String> faultOf(Schema schema, JsonNode value) {
        return schema.validate(value).stream()
                .findFirst()
                .map(error -> error.toString().strip());
    }
}
