package dev.reins.app.wire.server;

import dev.reins.engine.action.Update;
import dev.reins.engine.json.Json;
import dev.reins.engine.refusal.Refusal;
import java.util.Arrays;

/** One line to a client. */
sealed interface Reply {
    record Answer(Object answer) implements Reply {}

    record State(Object state) implements Reply {}

    record Refused(Update.Problem err) implements Reply {}

    static Reply to(Throwable failure) {
        return new Refused(Update.Problem.of(Refusal.from(failure)));
    }

    default byte[] line() {
        byte[] json = Json.MAPPER.writeValueAsBytes(this);
        byte[] line = Arrays.copyOf(json, json.length + 1);
        line[json.length] = '\n';
        return line;
    }
}
