package dev.reins.engine.journal;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.reins.engine.refusal.Code;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Something that a supervisor or an agent may want to know of. None holds a secret or a result's content. */
@JsonInclude(JsonInclude.Include.NON_NULL)
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
@JsonSubTypes({
    @JsonSubTypes.Type(value = Happening.Invoked.class, name = "invoked"),
    @JsonSubTypes.Type(value = Happening.Ended.class, name = "ended"),
    @JsonSubTypes.Type(value = Happening.Refused.class, name = "refused"),
    @JsonSubTypes.Type(value = Happening.Prompted.class, name = "prompted"),
    @JsonSubTypes.Type(value = Happening.Answered.class, name = "answered"),
    @JsonSubTypes.Type(value = Happening.SessionChanged.class, name = "session"),
    @JsonSubTypes.Type(value = Happening.Notice.class, name = "notice")
})
public sealed interface Happening {
    /** The {@linkplain AgentId#label label} of the agent that it concerns; null if it concerns everyone. */
    default @Nullable String agent() {
        return null;
    }

    /** A call with valid arguments. An {@link Ended} or a {@link Refused} with the same number follows. */
    record Invoked(
            String agent,
            long invocationId,
            String provider,
            String id,
            @Nullable String subgoal,
            JsonNode args) implements Happening {}

    /** {@code state} is {@code succeeded}, {@code failed} or {@code cancelled}. */
    record Ended(
            String agent,
            long invocationId,
            String state,
            @Nullable Code code,
            @Nullable String message) implements Happening {}

    /** {@code invocationId} is null if the call never became a job. */
    record Refused(String agent, @Nullable Long invocationId, String provider, String id, Code code, String message)
            implements Happening {}

    record Prompted(String agent, long invocationId, String question) implements Happening {}

    /** {@code answer} is the owner's word, or {@code expired} or {@code withdrawn}. */
    record Answered(String agent, long invocationId, String answer) implements Happening {}

    record SessionChanged(String state, @Nullable String reason) implements Happening {}

    /** Anything else: {@code topic} is a word such as {@code plan}, {@code done}, {@code abort} or {@code grant}. */
    record Notice(@Nullable String agent, String topic, String message) implements Happening {}
}
