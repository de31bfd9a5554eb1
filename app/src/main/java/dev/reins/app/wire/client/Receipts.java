package dev.reins.app.wire.client;

import java.util.concurrent.TimeUnit;
import tools.jackson.databind.JsonNode;

/** Reads the answer to an invoke, a status or a cancel, for a client that passes it on as JSON. */
public final class Receipts {
    private Receipts() {}

    public static long numberOf(JsonNode answer) {
        return answer.path("receipt").path("broker_invocation_id").asLong(0);
    }

    public static JsonNode updateOf(JsonNode answer) {
        return answer.path("receipt").path("update");
    }

    /** A missing node unless the job has succeeded. */
    public static JsonNode valueOf(JsonNode answer) {
        return updateOf(answer).path("output").path("value");
    }

    public static boolean isIn(String state, JsonNode answer) {
        return Rows.has(updateOf(answer), "state", state);
    }

    /** The job's answer once it has ended, or at the deadline. One request can be held for only so long. */
    public static JsonNode followUntil(long deadlineNanos, WireClient engine, JsonNode first) {
        JsonNode answer = first;
        while (isRunning(answer)) {
            long millisLeft = TimeUnit.NANOSECONDS.toMillis(deadlineNanos - System.nanoTime());
            if (millisLeft <= 0) {
                break;
            }
            answer = engine.call(Requests.status(numberOf(answer), millisLeft));
        }
        return answer;
    }

    public static boolean isRunning(JsonNode answer) {
        return isIn("accepted", answer) || isIn("progress", answer);
    }
}
