package dev.reins.app.mcp;

import dev.reins.app.wire.client.Rows;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.action.Arguments;
import dev.reins.engine.action.Contract;
import dev.reins.engine.action.Param;
import dev.reins.engine.action.ParamRow;
import dev.reins.engine.action.ParamType;
import dev.reins.engine.action.Params;
import dev.reins.engine.action.Row;
import dev.reins.engine.action.Signature;
import dev.reins.engine.catalogue.ListRequest;
import dev.reins.engine.catalogue.Listing;
import dev.reins.engine.json.Json;
import dev.reins.engine.time.Signal;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The catalogue: a line for each action, or all about them once a search has left only a few. */
final class ListTool implements Tool {
    private static final int MOST_IN_DETAIL = 6;
    private static final String TEXT = "Lists what you may invoke, a line each; what is not listed, you cannot do. "
            + "A query that leaves only a few explains their arguments. It never has an effect.";

    private static final Param<String> QUERY = Params.text(
                    "query", "Words that each action must match.", ListRequest.MAX_QUERY_LENGTH)
            .example("input")
            .optional();
    private static final Param<Integer> LIMIT = Params.integer("limit", "Actions to a page.", 1, ListRequest.MAX_LIMIT)
            .example(20)
            .orElse(50);
    private static final Param<String> CURSOR =
            Params.text("cursor", "The last page's next_cursor.", 64).optional();
    private static final Param<String> AFTER_REVISION = Params.text(
                    "after_revision", "Wait, for up to 30 s, until the listing differs from this revision.", 64)
            .optional();
    private static final Signature SIGNATURE = new Signature(List.of(QUERY, LIMIT, CURSOR, AFTER_REVISION));

    @Override
    public String name() {
        return "list_actions";
    }

    @Override
    public Optional<Description> describe(List<Row> rows) {
        return Optional.of(new Description("List actions", TEXT, Terse.schemaOf(SIGNATURE.rows()), true));
    }

    @Override
    public void call(WireClient engine, JsonNode args, ToolResult result) {
        Arguments given = SIGNATURE.read(args);
        String revision = given.find(AFTER_REVISION).orElse(null);
        Listing listing = engine.enumerate(new ListRequest(
                given.find(QUERY).orElse(""),
                given.get(LIMIT),
                given.find(CURSOR).orElse(null),
                false,
                true,
                revision == null ? 0 : Signal.MAX_WAIT_MILLIS,
                revision));

        ObjectNode body = result.body();
        if (listing.actions().size() > MOST_IN_DETAIL) {
            body.put("legend", Synopses.LEGEND).set("by_provider", overview(listing.actions()));
        } else {
            body.putArray("actions")
                    .addAll(listing.actions().stream().map(ListTool::detail).toList());
        }
        body.put("total", listing.total()).put("revision", listing.revision());
        if (listing.nextCursor() != null) {
            body.put("next_cursor", listing.nextCursor());
        }
        if (!listing.completion().complete()) {
            body.set("completion", Json.MAPPER.valueToTree(listing.completion()));
        }
    }

    private static ObjectNode overview(List<Row> rows) {
        ObjectNode providers = Json.MAPPER.createObjectNode();
        List<String> lines = Synopses.of(rows);
        for (int i = 0; i < rows.size(); i++) {
            providers.withArrayProperty(rows.get(i).provider()).add(lines.get(i));
        }
        return providers;
    }

    /** A row in a third of the tokens. The resources have it whole. */
    private static ObjectNode detail(Row row) {
        ObjectNode detail = Json.MAPPER
                .createObjectNode()
                .put("provider", row.provider())
                .put("id", row.id())
                .put("does", Synopses.purposeOf(row));
        ObjectNode args = detail.putObject("args");
        for (ParamRow param : row.params()) {
            boolean isNested = param.type() == ParamType.ARRAY || param.type() == ParamType.OBJECT;
            String example = isNested ? " Example: " + param.schema().at("/examples/0") : "";
            args.put(param.name(), "(" + Rows.valuesOf(param) + ") " + param.description() + example);
        }
        Contract contract = row.contract();
        if (contract != null && contract.unavailableBecause() != null) {
            detail.put("unavailable", contract.unavailableBecause());
        }
        return detail;
    }
}
