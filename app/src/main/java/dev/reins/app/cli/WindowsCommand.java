package dev.reins.app.cli;

import dev.reins.app.command.Table;
import dev.reins.app.wire.client.Requests;
import dev.reins.app.wire.client.WireClient;
import picocli.CommandLine.Command;
import tools.jackson.databind.JsonNode;

@Command(description = "List the windows. An agent sees the game's alone.")
public final class WindowsCommand extends ClientCommand {
    @Override
    int run(WireClient engine) {
        JsonNode answer = engine.call(Requests.op("windows"));
        if (json) {
            print(answer);
            return SUCCESS;
        }
        Table table = new Table("WINDOW", "ACTIVE", "APP", "TITLE");
        for (JsonNode window : answer.path("windows")) {
            table.add(
                    window.path("window").asString(""),
                    window.path("active").asBoolean(false) ? "yes" : "",
                    window.path("app_id").asString(""),
                    window.path("title").asString(""));
        }
        table.print(out());
        return SUCCESS;
    }
}
