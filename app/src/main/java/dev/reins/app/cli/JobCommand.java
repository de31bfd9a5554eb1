package dev.reins.app.cli;

import dev.reins.app.command.Failure;
import dev.reins.app.command.Harmless;
import dev.reins.app.command.Typed;
import dev.reins.app.wire.client.Receipts;
import dev.reins.app.wire.client.Rows;
import dev.reins.app.wire.client.WireClient;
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
    private WaitOption wait;

    @Option(
            names = "--image",
            paramLabel = "FILE",
            description = "Wait for the result, and save its image there in place of printing it.")
    private @Nullable Path imageFile;

    /** Whether the command is of no use until the job has ended, so that it waits unasked. */
    boolean needsTheResult() {
        return imageFile != null;
    }

    final long waitMillis() {
        return wait.millis() == 0 && needsTheResult() ? WaitOption.USUAL_MILLIS : wait.millis();
    }

    final JsonNode settle(WireClient engine, JsonNode request) {
        long deadlineNanos = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(waitMillis());
        return Receipts.followUntil(deadlineNanos, engine, engine.call(request));
    }

    /** Prints the receipt, and returns the exit status that it stands for. */
    final int show(JsonNode answer) {
        printReceipt(answer);
        return exitStatusOf(Receipts.updateOf(answer));
    }

    final void printReceipt(JsonNode answer) {
        JsonNode value = takeImageFrom(Receipts.valueOf(answer));

        if (json
                || Optional.ofNullable(System.console())
                        .filter(Console::isTerminal)
                        .isEmpty()) {
            print(answer);
        } else {
            describe(answer, value);
        }
        if (Receipts.isRunning(answer)) {
            String image = imageFile == null ? "" : " --image " + Typed.quoted(imageFile.toString());
            note("Follow it with: "
                    + address.command("actions status " + Receipts.numberOf(answer) + " --wait" + image));
        }
    }

    /** Moves a result's image to the file that was asked for, if one was, and returns the rest. */
    final JsonNode takeImageFrom(JsonNode value) {
        if (imageFile != null && value.has(IMAGE)) {
            save(value.asObject().remove(IMAGE).asString(), imageFile);
        } else if (imageFile != null && !value.isMissingNode()) {
            note("reins: the result has no image, so " + imageFile + " was not written.");
        }
        return value;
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
