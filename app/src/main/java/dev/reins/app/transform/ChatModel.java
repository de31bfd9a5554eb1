package dev.reins.app.transform;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.reins.app.store.config.ModelEndpoint;
import dev.reins.engine.json.Json;
import dev.reins.engine.provider.transform.Model;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Excerpt;
import dev.reins.engine.refusal.Refusal;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** Asks the owner's endpoint for chat completions. It follows no redirect and uses no proxy, so text goes nowhere else. */
public final class ChatModel implements Model {
    private static final int MAX_REPLY_BYTES = 1 << 20;

    private final ModelEndpoint endpoint;
    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .connectTimeout(Duration.ofSeconds(5))
            .build();

    @JsonInclude(JsonInclude.Include.NON_NULL)
    private record Body(
            String model,
            List<Message> messages,
            int maxTokens,
            double temperature,
            @Nullable ResponseFormat responseFormat) {}

    private record ResponseFormat(String type, NamedSchema jsonSchema) {}

    private record NamedSchema(String name, JsonNode schema) {}

    public ChatModel(ModelEndpoint endpoint) {
        this.endpoint = endpoint;
    }

    @Override
    public Duration patience() {
        return endpoint.patience();
    }

    @Override
    public CompletableFuture<Reply> ask(Request request) {
        ResponseFormat format = request.schema() == null
                ? null
                : new ResponseFormat("json_schema", new NamedSchema("answer", request.schema()));
        HttpRequest.Builder post = HttpRequest.newBuilder(URI.create(endpoint.url() + "/chat/completions"))
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofByteArray(Json.MAPPER.writeValueAsBytes(
                        new Body(endpoint.model(), request.messages(), request.maxTokens(), 0, format))));
        Optional.ofNullable(endpoint.keyVariable()).map(System::getenv).ifPresent(key -> authorise(post, key));
        // Cancelling a stage that derives from the client's own aborts the exchange.
        return client.sendAsync(post.build(), _ -> new LimitedBody(MAX_REPLY_BYTES))
                .handle((response, failure) -> {
                    if (failure != null) {
                        throw new Refusal(
                                Code.MODEL_UNAVAILABLE,
                                "The owner's model could not be reached, or its reply was over 1 MiB. Try again later.");
                    }
                    return replyIn(response);
                });
    }

    private void authorise(HttpRequest.Builder post, String key) {
        try {
            post.header("Authorization", "Bearer " + key.strip());
        } catch (IllegalArgumentException _) {
            // Its message quotes the key, and so must reach no log.
            throw new Refusal(
                    Code.MODEL_UNAVAILABLE,
                    "The owner's key, in " + endpoint.keyVariable() + ", has a character that no key can have.");
        }
    }

    private static Reply replyIn(HttpResponse<byte[]> response) {
        JsonNode body = jsonIn(response.body());
        JsonNode choice = body.at("/choices/0");
        if (response.statusCode() == 200 && choice.has("message")) {
            return new Reply(
                    choice.at("/message/content").stringValue(""),
                    !choice.path("finish_reason").asString("").equals("length"));
        }
        String kind = body.at("/error/type").asString("") + " "
                + body.at("/error/code").asString("");
        Code code = response.statusCode() == 429
                ? Code.BUSY
                : response.statusCode() == 413
                                || kind.contains("exceed_context_size_error")
                                || kind.contains("context_length_exceeded")
                        ? Code.INPUT_TOO_LARGE
                        : Code.MODEL_UNAVAILABLE;
        // What a service says of a rejected key can quote it.
        String said = response.statusCode() == 401
                ? "the key was not accepted"
                : Excerpt.of(
                        body.at("/error/message").asString(body.path("error").asString("no completion")));
        throw new Refusal(code, "The owner's model answered with status " + response.statusCode() + ": " + said + ".");
    }

    private static JsonNode jsonIn(byte[] body) {
        try {
            return Json.MAPPER.readTree(body);
        } catch (JacksonException _) {
            return Json.MAPPER.missingNode();
        }
    }
}
