package dev.reins.app.cli;

import dev.reins.app.wire.client.Requests;
import dev.reins.app.wire.client.WireClient;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

@Command(description = "Print the session's state and what is held, as JSON.")
public final class StateDumpCommand extends ClientCommand {
    @Option(names = "--pretty", description = "Indent it.")
    private boolean pretty;

    @Option(names = "--history", description = "Include the recent events.")
    private boolean history;

    @Override
    int run(WireClient engine) {
        JsonNode state = engine.call(Requests.stateDump(history));
        if (pretty) {
            printPretty(state);
        } else {
            print(state);
        }
        return SUCCESS;
    }
}
