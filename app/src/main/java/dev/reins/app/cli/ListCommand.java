package dev.reins.app.cli;

import dev.reins.app.command.Table;
import dev.reins.app.command.Typed;
import dev.reins.app.wire.client.Requests;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.catalogue.ListRequest;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

@Command(description = "List the actions that you may invoke, best match first. Never has an effect.")
final class ListCommand extends ClientCommand {
    @Parameters(paramLabel = "WORDS", description = "Words that every row must match.")
    private List<String> words = new ArrayList<>();

    @Option(names = "--programmatic", description = "Include the actions that are meant for programs.")
    private boolean programmatic;

    @Option(names = "--limit", paramLabel = "N", description = "Rows to a page (default: 200; at most 2000).")
    private int limit = ListRequest.DEFAULT_LIMIT;

    @Option(names = "--cursor", paramLabel = "C", description = "The page to go on from.")
    private @Nullable String cursor;

    @Mixin
    private WaitOption wait;

    @Override
    int run(WireClient engine) {
        String query = String.join(" ", words);
        JsonNode listing = engine.call(
                Requests.enumerate(new ListRequest(query, limit, cursor, !json, programmatic, wait.millis(), null)));
        if (json) {
            print(listing);
        } else if (listing.path("actions").isEmpty()) {
            note("No action that you may invoke matches. Try: " + address.command("actions list"));
        } else {
            printTable(listing.path("actions"));
        }
        if (listing.path("truncated").asBoolean(false)) {
            note("There are " + listing.path("total") + " in all. Next page: "
                    + address.command("actions list " + (query.isEmpty() ? "" : Typed.quoted(query) + " ")
                            + (programmatic ? "--programmatic " : "") + "--limit " + limit + " --cursor "
                            + Typed.quoted(listing.path("next_cursor").asString(""))));
        }
        for (JsonNode gap : listing.path("completion").path("incomplete")) {
            note("Some of " + gap.path("provider") + " may be missing: "
                    + gap.path("reason").asString("") + ".");
        }
        return SUCCESS;
    }

    private void printTable(JsonNode rows) {
        Table table = new Table("PROVIDER", "ID", "TITLE", "ARGUMENTS");
        for (JsonNode row : rows) {
            table.add(
                    row.path("provider").asString(""),
                    row.path("id").asString(""),
                    row.path("title").asString(""),
                    argumentsOf(row));
        }
        table.print(out());
    }

    private static String argumentsOf(JsonNode row) {
        List<String> names = new ArrayList<>();
        for (JsonNode param : row.path("params")) {
            String name = param.path("name").asString("");
            names.add(param.path("required").asBoolean(false) ? name : "[" + name + "]");
        }
        return String.join(" ", names);
    }
}
