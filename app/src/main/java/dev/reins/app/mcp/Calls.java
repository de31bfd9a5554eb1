package dev.reins.app.mcp;

import dev.reins.app.wire.client.Receipts;
import dev.reins.app.wire.client.Requests;
import dev.reins.app.wire.client.WireClient;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import tools.jackson.databind.JsonNode;

/** The requests of one tool call. Together they wait no longer than its deadline. */
final class Calls {
    /** Clients commonly give up on a call after a minute. */
    static final int MAX_WAIT_MILLIS = 50_000;

    private static final int MAX_SHRINKINGS = 3;
    private static final int FRAME_WAIT_MILLIS = 3000;
    private static final double SHRINKING_MARGIN = 0.9;

    private final WireClient engine;
    private final long deadlineNanos;

    Calls(WireClient engine, long waitMillis) {
        this.engine = engine;
        deadlineNanos = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(waitMillis);
    }

    static boolean isObserve(String provider, String id) {
        return provider.equals("screen") && id.equals("observe");
    }

    JsonNode invoke(String provider, String id, JsonNode args) {
        return isObserve(provider, id) ? observe(args) : settle(provider, id, args, 0);
    }

    /** An app's action, as the listing of this revision showed it. */
    JsonNode invokeAsShown(String provider, String id, JsonNode args, String revision) {
        return settle(
                engine.call(Requests.invoke(provider, id, args, millisLeft()).put("revision", revision)));
    }

    JsonNode follow(long invocationId) {
        return settle(engine.call(Requests.status(invocationId, millisLeft())));
    }

    /** Observes again at a smaller size where the image is more than clients accept. */
    JsonNode observe(JsonNode args) {
        JsonNode answer = settle("screen", "observe", args, FRAME_WAIT_MILLIS);
        for (int i = 0; i < MAX_SHRINKINGS; i++) {
            JsonNode observation = Receipts.valueOf(answer);
            double excess = ToolResult.excessOf(observation);
            if (excess <= 1) {
                break;
            }
            int width = (int) (observation.path("width").asInt(0) / excess * SHRINKING_MARGIN);
            answer = settle("screen", "observe", args.deepCopy().asObject().put("max_width", width), FRAME_WAIT_MILLIS);
        }
        return answer;
    }

    private JsonNode settle(String provider, String id, JsonNode args, long leastWaitMillis) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        return settle(engine.call(Requests.invoke(provider, id, args, Math.max(millisLeft(), leastWaitMillis))));
    }

    private JsonNode settle(JsonNode first) {
        return Receipts.followUntil(deadlineNanos, engine, first);
    }

    private long millisLeft() {
        return Math.max(0, TimeUnit.NANOSECONDS.toMillis(deadlineNanos - System.nanoTime()));
    }
}
