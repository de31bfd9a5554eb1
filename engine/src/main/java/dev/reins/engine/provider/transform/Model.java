package dev.reins.engine.provider.transform;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The port to a language model. */
public interface Model {
    enum Speaker {
        SYSTEM,
        USER,
        ASSISTANT
    }

    record Message(Speaker role, String content) {}

    /** {@code schema}, unless it is null, is the shape that the answer should have. */
    record Request(List<Message> messages, @Nullable JsonNode schema, int maxTokens) {}

    /** {@code isWhole} is false if the model ran out of tokens. */
    record Reply(String text, boolean isWhole) {}

    /** Fails with a refusal. Cancelling the result drops the request. */
    CompletableFuture<Reply> ask(Request request);

    /** How long one transform may take, with its repair. */
    Duration patience();
}
