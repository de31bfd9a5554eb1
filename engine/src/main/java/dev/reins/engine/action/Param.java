package dev.reins.engine.action;

import dev.reins.engine.json.Json;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** One typed parameter: how it is described, and how its value is read. {@link Params} makes them. */
public final class Param<T> {
    private final ParamRow row;
    private final Function<JsonNode, T> reader;

    Param(ParamRow row, Function<JsonNode, T> reader) {
        this.row = row;
        this.reader = reader;
    }

    public String name() {
        return row.name();
    }

    public ParamRow row() {
        return row;
    }

    public Param<T> optional() {
        return with(false, row.schema());
    }

    /** Optional, standing for this value, written as a caller would send it, when left out. */
    public Param<T> orElse(Object value) {
        return with(false, schemaWith("default", value));
    }

    /** A valid value, which refusals and help quote. */
    public Param<T> example(Object value) {
        return with(row.required(), schemaWith("examples", List.of(value)));
    }

    /** Tells forms what kind of editor fits. */
    public Param<T> format(String format) {
        return with(row.required(), schemaWith("format", format));
    }

    /** Reads further; the function throws {@link BadValue} for a value that it cannot take. */
    public <U> Param<U> map(Function<T, U> next) {
        return new Param<>(row, reader.andThen(next));
    }

    T read(JsonNode value) {
        return reader.apply(value);
    }

    @Nullable
    JsonNode defaultValue() {
        return row.schema().get("default");
    }

    JsonNode exampleValue() {
        return row.schema().path("examples").path(0);
    }

    private JsonNode schemaWith(String keyword, Object value) {
        return row.schema().deepCopy().asObject().set(keyword, Json.MAPPER.valueToTree(value));
    }

    private Param<T> with(boolean required, JsonNode schema) {
        return new Param<>(
                new ParamRow(row.name(), row.type(), required, row.description(), row.choices(), schema), reader);
    }
}
