package dev.reins.app.cli;

import dev.reins.app.command.Failure;
import dev.reins.app.command.Harmless;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.json.Json;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A command that talks to an engine. Results go to standard output, and everything else to standard error. */
abstract class ClientCommand implements Callable<Integer> {
    static final int SUCCESS = 0;

    @Mixin
    AddressOptions address;

    @Option(names = "--json", description = "Print the engine's answer as JSON.")
    boolean json;

    @Spec
    private CommandSpec spec;

    /** Returns the exit status. */
    abstract int run(WireClient engine);

    /** What to try after this refusal, as the words after {@code reins}. */
    @Nullable
    String nextAfter(Code code) {
        return switch (code) {
            case UNKNOWN_ACTION, STALE_CURSOR, PERMISSION_DENIED -> "actions list";
            case NOT_ARMED -> "actions invoke session wait_armed --wait=30000";
            case STALE_OBSERVATION, UNKNOWN_MARK, OUT_OF_BOUNDS -> "actions invoke screen observe --wait";
            case INPUT_CONFLICT, UNKNOWN_INVOCATION -> "state-dump --pretty";
            case NOT_CALIBRATED -> "actions invoke calibration run --wait=60000";
            default -> null;
        };
    }

    @Override
    public final Integer call() {
        try (WireClient engine = address.connect()) {
            return run(engine);
        } catch (Refusal refusal) {
            if (json) {
                ObjectNode reply = Json.MAPPER.createObjectNode();
                reply.putObject("err").put("code", refusal.code().wireName()).put("message", refusal.getMessage());
                print(reply);
            }
            return report(refusal);
        }
    }

    final int report(Refusal refusal) {
        note("reins: " + refusal.code().wireName() + ": " + refusal.getMessage());
        String next = nextAfter(refusal.code());
        if (next != null) {
            note("Try: " + address.command(next));
        }
        return Failure.REFUSED;
    }

    final PrintWriter out() {
        return spec.commandLine().getOut();
    }

    final void print(JsonNode answer) {
        out().println(Harmless.json(Json.MAPPER.writeValueAsString(answer)));
    }

    final void printPretty(JsonNode answer) {
        out().println(Harmless.json(answer.toPrettyString()));
    }

    final void note(String line) {
        spec.commandLine().getErr().println(Harmless.line(line));
    }
}
