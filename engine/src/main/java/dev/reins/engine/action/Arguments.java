package dev.reins.engine.action;

import dev.reins.engine.json.Json;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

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

    /** The values as read, each in its own type and any secret in the clear, for the program that is to act on them. */
    public JsonNode revealed(List<Param<?>> params) {
        ObjectNode revealed = Json.MAPPER.createObjectNode();
        for (Param<?> param : params) {
            find(param)
                    .ifPresent(value -> revealed.set(
                            param.name(),
                            Json.MAPPER.valueToTree(value instanceof Secret secret ? secret.reveal() : value)));
        }
        return revealed;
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
