package dev.reins.app.wire.client;

import dev.reins.app.wire.LineReader;
import dev.reins.engine.action.Interruption;
import dev.reins.engine.action.Update;
import dev.reins.engine.broker.Invocation;
import dev.reins.engine.catalogue.ListRequest;
import dev.reins.engine.catalogue.Listing;
import dev.reins.engine.json.Json;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.time.Signal;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * One connection to an engine. A call throws {@link Refusal} when it is refused, and {@link Unreachable} when no answer
 * comes. One thread may send while another receives, and any thread may close.
 */
public final class WireClient implements AutoCloseable {
    /** How long an answer may take beyond the wait that was asked for. */
    private static final long PATIENCE_MILLIS = 15_000;

    private static final int MAX_ANSWER_BYTES = 256 << 20;

    private final Path path;
    private final ClientSocket socket;
    private final LineReader lines;

    private WireClient(Path path, ClientSocket socket) {
        this.path = path;
        this.socket = socket;
        lines = new LineReader(socket, MAX_ANSWER_BYTES);
    }

    /** Loads what a first call needs on another core, while a short-lived program is still reading its arguments. */
    public static void prepareInBackground() {
        Thread.ofPlatform().daemon().start(() -> {
            treeOf(Json.MAPPER.writeValueAsBytes(Requests.stateDump(false)));
            ClientSocket.prepare();
        });
    }

    public static WireClient connect(Path path) {
        try {
            return new WireClient(path, ClientSocket.connect(path, PATIENCE_MILLIS));
        } catch (IOException failure) {
            throw new Unreachable(path, failure);
        }
    }

    /** Connects as a named agent, whose actions end with this connection. */
    public static WireClient connect(Path path, String name) {
        return connect(path, name, false);
    }

    public static WireClient connect(Path path, String name, boolean detach) {
        return connect(path, Requests.hello(name, detach));
    }

    public static WireClient connect(Path path, ObjectNode hello) {
        WireClient client = connect(path);
        try {
            client.call(hello);
            return client;
        } catch (RuntimeException failure) {
            client.close();
            throw failure;
        }
    }

    /** What a reply holds under {@code answer} or {@code state}. */
    public static JsonNode contentOf(JsonNode reply) {
        if (reply.has("err")) {
            throw refusalOf(reply.get("err"));
        }
        return reply.has("state") ? reply.get("state") : reply.path("answer");
    }

    /** The refusal that a {@code {code, message}} object stands for. */
    public static Refusal refusalOf(JsonNode problem) {
        String name = problem.path("code").asString("");
        String message = problem.path("message").asString("");
        for (Code code : Code.values()) {
            if (code.wireName().equals(name)) {
                return new Refusal(code, message);
            }
        }
        return new Refusal(Code.INTERNAL_ERROR, name + ": " + message);
    }

    public Listing enumerate(ListRequest request) {
        return Json.MAPPER.treeToValue(call(Requests.enumerate(request)), Listing.class);
    }

    public Invocation invoke(String provider, String id, Object args, long waitMillis) {
        return invocation(Requests.invoke(provider, id, args, waitMillis));
    }

    public Invocation status(long invocationId, long waitMillis) {
        return invocation(Requests.status(invocationId, waitMillis));
    }

    public Invocation cancel(long invocationId) {
        return invocation(Requests.cancel(invocationId, 0));
    }

    /** Invokes, and waits however long the job takes. Returns its value, or throws a Refusal or an Interruption. */
    public JsonNode run(String provider, String id, Object args) {
        Invocation.Receipt receipt =
                invoke(provider, id, args, Signal.MAX_WAIT_MILLIS).receipt();
        while (!receipt.update().isFinal()) {
            receipt =
                    status(receipt.brokerInvocationId(), Signal.MAX_WAIT_MILLIS).receipt();
        }
        return switch (receipt.update()) {
            case Update.Succeeded(Update.Output output) -> output.value();
            case Update.Failed(Update.Problem error) -> throw new Refusal(error.code(), error.message());
            case Update.Cancelled(String message) -> throw new Interruption(message);
            case Update.Accepted _, Update.Progress _ -> throw new IllegalStateException("The job has ended");
        };
    }

    public JsonNode state() {
        return call(Requests.stateDump(false));
    }

    public JsonNode call(JsonNode request) {
        try {
            send(request);
        } catch (Unreachable unsent) {
            // An engine that turns a connection away says why before it closes.
            socket.setPatience(1);
            contentOf(receive());
            throw unsent;
        }
        socket.setPatience(PATIENCE_MILLIS + Math.clamp(request.path("wait_ms").asLong(0), 0, Signal.MAX_WAIT_MILLIS));
        return contentOf(receive());
    }

    /** Sends without waiting; answers come in the order of their requests. */
    public void send(JsonNode request) {
        sendLine(Json.MAPPER.writeValueAsBytes(request));
    }

    /** Sends these bytes as they are, and a line feed. */
    public void sendLine(byte[] line) {
        byte[] framed = Arrays.copyOf(line, line.length + 1);
        framed[line.length] = '\n';
        sendBytes(framed);
    }

    /** Sends part of a stream of requests. */
    public synchronized void sendBytes(byte[] bytes) {
        try {
            socket.write(bytes);
        } catch (IOException failure) {
            throw new Unreachable(path, failure);
        }
    }

    /** Tells the engine that no more requests will come. It answers those it has, and closes. */
    public void finishSending() {
        try {
            socket.finishWriting();
        } catch (IOException failure) {
            throw new Unreachable(path, failure);
        }
    }

    /** The next whole reply, be it an answer or a refusal. */
    public JsonNode receive() {
        byte[] line = receiveLine();
        if (line == null) {
            throw new Unreachable(path, new EOFException("it closed the connection"));
        }
        try {
            return treeOf(line);
        } catch (JacksonException garbled) {
            throw new Unreachable(path, new IOException("what came was not JSON", garbled));
        }
    }

    /** The next reply as it came, or null once the engine has closed the connection. */
    public byte @Nullable [] receiveLine() {
        try {
            return lines.next();
        } catch (IOException failure) {
            throw new Unreachable(path, failure);
        }
    }

    /** Between calls: whether the engine is still there, as far as can be told without asking it. */
    public boolean isQuiet() {
        try {
            return !socket.isReadable();
        } catch (IOException _) {
            return false;
        }
    }

    /** For a caller that sends and receives by itself, and may rightly hear nothing for a long time. */
    public void waitWithoutLimit() {
        socket.setPatience(0);
    }

    @Override
    public void close() {
        try {
            socket.close();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static JsonNode treeOf(byte[] line) {
        return Json.readOwn(new String(line, StandardCharsets.UTF_8), JsonNode.class);
    }

    private Invocation invocation(JsonNode request) {
        return Json.MAPPER.treeToValue(call(request), Invocation.class);
    }
}
