package dev.reins.app.hosts;

import dev.reins.app.wire.client.Requests;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.catalogue.ListRequest;
import dev.reins.engine.catalogue.Provider;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** All the pages of one of a host's listings, up to a limit. */
record RemoteListing(List<JsonNode> rows, String revision, Provider.@Nullable Gap gap) {
    private static final int MAX_ROWS = 20_000;

    /** With a revision, the host holds its answer for that long, or until it has another. */
    static RemoteListing read(
            WireClient client, boolean programmatic, long waitMillis, @Nullable String afterRevision) {
        JsonNode page = client.call(Requests.enumerate(
                new ListRequest("", ListRequest.MAX_LIMIT, null, false, programmatic, waitMillis, afterRevision)));
        List<JsonNode> rows = new ArrayList<>(page.path("actions").values());
        for (int pages = 1; page.hasNonNull("next_cursor"); pages++) {
            if (rows.size() >= MAX_ROWS || pages >= MAX_ROWS) {
                return new RemoteListing(rows, page.path("revision").asString(""), Provider.Gap.BUDGET_EXHAUSTED);
            }
            page = client.call(Requests.enumerate(new ListRequest(
                    "", ListRequest.MAX_LIMIT, page.get("next_cursor").asString(""), false, programmatic, 0, null)));
            rows.addAll(page.path("actions").values());
        }
        return new RemoteListing(
                rows,
                page.path("revision").asString(""),
                page.path("complete").asBoolean(true) ? null : Provider.Gap.PENDING);
    }
}
