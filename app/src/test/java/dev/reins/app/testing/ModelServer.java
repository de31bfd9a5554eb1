package dev.reins.app.testing;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.reins.engine.json.Json;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import tools.jackson.databind.JsonNode;

/** A chat-completions endpoint on loopback. Unless a reply is queued, it answers with the start of the user's text. */
public final class ModelServer implements AutoCloseable {
    public final List<JsonNode> requests = new CopyOnWriteArrayList<>();

    private final Queue<Reply> replies = new ConcurrentLinkedQueue<>();
    private final HttpServer server;

    private record Reply(int status, String body) {}

    public ModelServer() throws IOException {
        // Without it, each reply waits 40 ms for an acknowledgement.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        server = HttpServer.create(
                new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0, "/v1/chat/completions", this::answer);
        server.start();
    }

    public String settings() {
        return "[transform]\nurl = 'http://127.0.0.1:%d/v1/'\nmodel = 'small'\ntimeout_seconds = 4\n"
                .formatted(server.getAddress().getPort());
    }

    public void willSay(String... texts) {
        Arrays.stream(texts).forEach(text -> replies.add(completion(text)));
    }

    /** The status 0 never answers. */
    public void willReply(int status, String body) {
        replies.add(new Reply(status, body));
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private void answer(HttpExchange exchange) throws IOException {
        JsonNode request = Json.MAPPER.readTree(exchange.getRequestBody());
        requests.add(request);
        String input = request.at("/messages/1/content").asString();
        Reply reply = Objects.requireNonNullElseGet(
                replies.poll(), () -> completion("In short: " + input.substring(0, Math.min(input.length(), 100))));
        if (reply.status() != 0) {
            try (exchange) {
                byte[] body = reply.body().getBytes(StandardCharsets.UTF_8);
                exchange.sendResponseHeaders(reply.status(), body.length);
                exchange.getResponseBody().write(body);
            }
        }
    }

    private static Reply completion(String text) {
        return new Reply(200, """
                {"object":"chat.completion","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","content":%s}}]}""".formatted(Json.MAPPER.writeValueAsString(text)));
    }
}
