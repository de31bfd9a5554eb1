package dev.reins.app.cli;

import dev.reins.app.command.Failure;
import dev.reins.app.wire.client.Receipts;
import dev.reins.app.wire.client.Requests;
import dev.reins.app.wire.client.Rows;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.json.Json;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Excerpt;
import dev.reins.engine.refusal.Refusal;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

@Command(description = "Read an application's content, or one item of it.")
public final class ReadCommand extends JobCommand {
    @Parameters(index = "0", paramLabel = "APP")
    private String application;

    @Parameters(index = "1", arity = "0..1", paramLabel = "ITEM")
    private @Nullable String item;

    @Override
    boolean needsTheResult() {
        return true;
    }

    @Override
    int run(WireClient engine) {
        JsonNode row = Rows.matching(engine, application, waitMillis()).stream()
                .filter(this::isItsRead)
                .findFirst()
                .orElseThrow(() -> new Refusal(
                        Code.UNKNOWN_ACTION,
                        "No application called " + Excerpt.of(application) + " has anything that you can read."));
        ObjectNode args = Json.MAPPER.createObjectNode();
        if (item != null) {
            args.put("item", item);
        }
        JsonNode answer = settle(
                engine,
                Requests.invoke(row.path("provider").asString(), row.path("id").asString(), args, waitMillis()));
        JsonNode content = takeImageFrom(Receipts.valueOf(answer));
        if (content.isMissingNode()) {
            show(answer);
            return Failure.REFUSED;
        }
        if (json) {
            print(content);
        } else {
            printPretty(content);
        }
        return SUCCESS;
    }

    /** Only an operation that is declared to change nothing will do, whatever it is called. */
    private boolean isItsRead(JsonNode row) {
        return Rows.has(row, "application", application)
                && Rows.has(row, "operation", "read")
                && Rows.has(row.path("contract"), "risk", "read");
    }
}
