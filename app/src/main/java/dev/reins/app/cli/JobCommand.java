package dev.reins.app.cli;

import dev.reins.app.command.Failure;
import dev.reins.app.command.Harmless;
import dev.reins.app.wire.client.Receipts;
import dev.reins.app.wire.client.Requests;
import dev.reins.app.wire.client.Rows;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.time.Signal;
import java.io.Console;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

/** A command whose answer is a job's receipt: in words on a terminal, and as JSON for a program. */
abstract class JobCommand extends ClientCommand {
    private static final String IMAGE = "image_base64";

    @Mixin
    WaitOption wait;

    @Option(
            names = "--image",
            paramLabel = "FILE",
            description = "Save the result's image there, in place of printing it.")
    private @Nullable Path imageFile;

    /** Waits on where {@code --wait} is longer than one request can be held. */
    final JsonNode settle(WireClient engine, JsonNode request) {
        long startNanos = System.nanoTime();
        JsonNode answer = engine.call(request);
        while (Receipts.isRunning(answer) && wait.millis() > Signal.MAX_WAIT_MILLIS) {
            long left = wait.millis() - TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - startNanos);
            if (left <= 0) {
                break;
            }
            answer = engine.call(Requests.status(Receipts.numberOf(answer), left));
        }
        return answer;
    }

    /** Prints the receipt, and returns the exit status that it stands for. */
    final int show(JsonNode answer) {
        printReceipt(answer);
        return exitStatusOf(Receipts.updateOf(answer));
    }

    final void printReceipt(JsonNode answer) {
        JsonNode value = Receipts.valueOf(answer);
        if (imageFile != null && value.has(IMAGE)) {
            save(value.asObject().remove(IMAGE).asString(), imageFile);
        }

        if (json
                || Optional.ofNullable(System.console())
                        .filter(Console::isTerminal)
                        .isEmpty()) {
            print(answer);
        } else {
            describe(answer, value);
        }
        if (Receipts.isRunning(answer)) {
            note("Follow it with: " + address.command("actions status " + Receipts.numberOf(answer) + " --wait"));
        }
    }

    private int exitStatusOf(JsonNode update) {
        if (Rows.has(update, "state", "cancelled")) {
            note("reins: cancelled: " + update.path("message").asString(""));
            return Failure.REFUSED;
        }
        return Rows.has(update, "state", "failed") ? report(WireClient.refusalOf(update.path("error"))) : SUCCESS;
    }

    private void describe(JsonNode answer, JsonNode value) {
        JsonNode update = Receipts.updateOf(answer);
        out().println(Harmless.line(
                "Job " + Receipts.numberOf(answer) + ", " + answer.path("title").asString("") + ": "
                        + update.path("phase").asString(update.path("state").asString(""))));
        if (value.has(IMAGE)) {
            value.asObject().put(IMAGE, "(save it with --image FILE)");
        }
        if (!value.isMissingNode() && !(value.isContainer() && value.isEmpty())) {
            printPretty(value);
        }
    }

    private static void save(String base64, Path file) {
        try {
            Files.write(file, Base64.getDecoder().decode(base64));
        } catch (IOException failure) {
            throw Failure.refused("Cannot write " + file + ": " + failure, failure);
        }
    }
}
