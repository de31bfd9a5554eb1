package dev.reins.engine.action;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** Where a job stands. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "state")
@JsonSubTypes({
    @JsonSubTypes.Type(value = Update.Accepted.class, name = "accepted"),
    @JsonSubTypes.Type(value = Update.Progress.class, name = "progress"),
    @JsonSubTypes.Type(value = Update.Succeeded.class, name = "succeeded"),
    @JsonSubTypes.Type(value = Update.Failed.class, name = "failed"),
    @JsonSubTypes.Type(value = Update.Cancelled.class, name = "cancelled")
})
public sealed interface Update {
    @JsonIgnore
    default boolean isFinal() {
        return !(this instanceof Accepted || this instanceof Progress);
    }

    record Accepted() implements Update {}

    record Progress(String phase, long completed, long total) implements Update {}

    record Succeeded(Output output) implements Update {}

    record Failed(Problem error) implements Update {}

    record Cancelled(String message) implements Update {}

    record Output(JsonNode value, List<String> resources) {}

    /** A refusal as data. */
    record Problem(Code code, String message) {
        public static Problem of(Refusal refusal) {
            return new Problem(refusal.code(), refusal.getMessage());
        }
    }
}
