package dev.reins.app.cli;

import dev.reins.app.command.Failure;
import dev.reins.app.command.Typed;
import dev.reins.app.wire.client.Requests;
import dev.reins.app.wire.client.Rows;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.json.Json;
import dev.reins.engine.refusal.Code;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

@Command(
        description = "Invoke an action. It becomes a job that goes on after this command ends.",
        footer = {"", "Example: reins actions invoke input hold_key key=KeyW duration_ms=1500 --wait"})
final class InvokeCommand extends JobCommand {
    @Parameters(index = "0", paramLabel = "PROVIDER")
    private String provider;

    @Parameters(index = "1", paramLabel = "ID")
    private String id;

    @Parameters(index = "2..*", paramLabel = "NAME=VALUE", description = "Arguments. A list is JSON, or a,b,c.")
    private List<String> pairs = new ArrayList<>();

    @Option(names = "--args-json", paramLabel = "JSON", description = "The arguments, as a JSON object.")
    private @Nullable String argsJson;

    @Option(names = "--args-stdin", description = "Read that object from standard input, as a secret must be.")
    private boolean argsFromStdin;

    @Option(
            names = "--revision",
            paramLabel = "REVISION",
            description = "Of the listing that showed the action. An app's action that needs confirming must have it.")
    private @Nullable String revision;

    @Override
    int run(WireClient engine) {
        return show(settle(
                engine,
                Requests.invoke(provider, id, arguments(engine), waitMillis()).put("revision", revision)));
    }

    @Override
    @Nullable
    String nextAfter(Code code) {
        return switch (code) {
            case INVALID_ARGUMENTS, ACTION_CONFIRMATION_REQUIRED, ACTION_UNAVAILABLE ->
                "actions show " + Typed.quoted(provider) + " " + Typed.quoted(id);
            default -> super.nextAfter(code);
        };
    }

    private JsonNode arguments(WireClient engine) {
        if ((argsFromStdin ? 1 : 0) + (argsJson == null ? 0 : 1) + (pairs.isEmpty() ? 0 : 1) > 1) {
            throw Failure.usage("Give the arguments in one way: as NAME=VALUE pairs, --args-json or --args-stdin.");
        }
        if (argsFromStdin) {
            return GivenArguments.read(System.in);
        }
        if (argsJson == null && pairs.isEmpty()) {
            return Json.MAPPER.createObjectNode();
        }
        GivenArguments given = new GivenArguments(Rows.at(engine, provider, id));
        return argsJson == null ? given.fromPairs(pairs) : given.fromJson(argsJson);
    }
}
