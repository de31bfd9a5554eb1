package dev.reins.app.console.form;

import dev.reins.app.command.Typed;
import dev.reins.app.console.core.Words;
import dev.reins.engine.action.ParamRow;
import dev.reins.engine.action.ParamType;
import dev.reins.engine.json.Json;
import java.util.Optional;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import tools.jackson.databind.JsonNode;

/** One parameter of a form, and what has been typed for it. Nothing typed leaves the parameter out. */
record Field(ParamRow param, StringProperty text, StringProperty problem) {
    Field(ParamRow param) {
        this(param, new SimpleStringProperty(""), new SimpleStringProperty(""));
    }

    String name() {
        return param.name();
    }

    Optional<JsonNode> value() {
        return text.get().isEmpty()
                ? Optional.empty()
                : Optional.of(Typed.valueOf(Json.word(param.type()), text.get()));
    }

    /** "duration_ms" becomes "Duration (ms)". */
    String label() {
        return Words.line(Words.title(name().replaceFirst("_ms$", " (ms)")), 60);
    }

    /** What an empty editor shows. */
    String hint() {
        JsonNode schema = param.schema();
        if (schema.has("default")) {
            return Words.line(spelling(schema.get("default")));
        }
        return param.required() && !holdsSecret() ? Words.line("such as " + spelling(example())) : "";
    }

    JsonNode example() {
        return param.schema().path("examples").path(0);
    }

    boolean isKey() {
        return param.schema().path("format").asString("").equals("key");
    }

    boolean isChord() {
        return param.schema().at("/items/format").asString("").equals("key");
    }

    /** A secret may lie deep in an object or an array. */
    boolean holdsSecret() {
        return param.type() == ParamType.SECRET
                || param.schema().findValuesAsString("format").contains("password");
    }

    static String spelling(JsonNode value) {
        return value.isString() ? value.stringValue() : value.toString();
    }
}
