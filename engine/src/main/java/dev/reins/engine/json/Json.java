package dev.reins.engine.json;

import java.util.Locale;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.json.JsonMapper;

/** Records become objects with snake_case names, and enum constants lower-case words. */
public final class Json {
    public static final int MAX_DEPTH = 64;

    public static final JsonMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(MAX_DEPTH)
                            .build())
                    .build())
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .enable(EnumFeature.WRITE_ENUMS_TO_LOWERCASE)
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
            .build();

    private static final JsonFactory OWN_TEXT = new JsonFactory();

    private Json() {}

    /** Reads what Reins wrote itself. That wraps callers' values, and so can nest deeper than they may. */
    public static <T> T readOwn(String json, Class<T> type) {
        try (JsonParser parser = OWN_TEXT.createParser(ObjectReadContext.empty(), json)) {
            return MAPPER.readValue(parser, type);
        }
    }

    /** The word for a constant, as JSON has it. */
    public static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
