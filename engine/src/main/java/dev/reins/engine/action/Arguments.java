package dev.reins.engine.action;

import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** A caller's arguments, read and found valid. */
public final class Arguments {
    private final Map<String, Object> values;
    private final JsonNode shown;

    Arguments(Map<String, Object> values, JsonNode shown) {
        this.values = values;
        this.shown = shown;
    }

    /** The value of a parameter that is required or has a default. */
    public <T> T get(Param<T> param) {
        return find(param).orElseThrow();
    }

    @SuppressWarnings("unchecked") // The parameter's own reader made the value.
    public <T> Optional<T> find(Param<T> param) {
        return Optional.ofNullable((T) values.get(param.name()));
    }

    /** As the caller gave them, less any secret: fit for a log or a dialog. */
    public JsonNode shown() {
        return shown;
    }

    @Override
    public String toString() {
        return shown.toString();
    }
}
