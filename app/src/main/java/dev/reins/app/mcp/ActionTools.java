package dev.reins.app.mcp;

import dev.reins.app.wire.client.Requests;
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
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** The tools that reach the whole catalogue: list, invoke, follow, cancel, and read the state. */
final class ActionTools {
    private static final Param<String> QUERY = Params.text(
                    "query",
                    "Words that each action must match, such as \"input\" or \"look\".",
                    ListRequest.MAX_QUERY_LENGTH)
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
    private static final Param<String> PROVIDER =
            Params.text("provider", "From list_actions.", 1024).example("session");
    private static final Param<String> ID =
            Params.text("id", "From list_actions.", 1024).example("wait_armed");
    private static final Param<JsonNode> ARGS =
            Params.anyObject("args", "The action's arguments.").orElse(Map.of());
    private static final Param<String> REVISION = Params.text(
                    "revision",
                    "For a game's own action that needs confirming: the revision of the list_actions result that showed it.",
                    64)
            .optional();
    private static final Param<Integer> WAIT = Params.integer(
                    "wait_ms",
                    "How long to wait for the job to end. With 0 it goes on while you do other things.",
                    0,
                    Integer.MAX_VALUE)
            .orElse(Calls.MAX_WAIT_MILLIS)
            .map(millis -> Math.min(millis, Calls.MAX_WAIT_MILLIS));
    private static final Param<Long> JOB =
            Params.wideInteger("invocation_id", "The job's number.", 1, Integer.MAX_VALUE);
    private static final Param<Long> EVENTS_AFTER = Params.wideInteger(
                    "events_after",
                    "Also return your events after this number: 0 at first, then the \"last\" that you got.",
                    0,
                    Integer.MAX_VALUE)
            .example(0)
            .optional();

    private interface Work {
        void run(WireClient engine, Arguments arguments, ToolResult result);
    }

    private record Fixed(String name, Tool.Description description, Signature signature, Work work) implements Tool {
        @Override
        public Optional<Description> describe(List<Row> rows) {
            return Optional.of(description);
        }

        @Override
        public void call(WireClient engine, JsonNode args, ToolResult result) {
            work.run(engine, signature.read(args), result);
        }
    }

    private ActionTools() {}

    static List<Tool> all() {
        return List.of(
                tool(
                        "list_actions",
                        "List actions",
                        "Lists every action that you may invoke now, with its arguments, best match first. It never has an effect. What is not listed, you cannot do.",
                        true,
                        ActionTools::list,
                        QUERY,
                        LIMIT,
                        CURSOR,
                        AFTER_REVISION),
                tool(
                        "invoke_action",
                        "Invoke an action",
                        "Invokes one action from list_actions, and waits for its result. Use it for what act and observe do not cover: session/wait_armed while the session is paused, calibration/run before turn and look_at, input/release_all to let go, and session/panic if something is going wrong.",
                        false,
                        ActionTools::invoke,
                        PROVIDER,
                        ID,
                        ARGS,
                        REVISION,
                        WAIT),
                tool(
                        "job_status",
                        "Follow a job",
                        "Waits for one of your jobs to end, and returns its result, or where it stands.",
                        true,
                        (engine, given, result) ->
                                result.report(new Calls(engine, given.get(WAIT)).follow(given.get(JOB))),
                        JOB,
                        WAIT),
                tool(
                        "cancel_job",
                        "Cancel a job",
                        "Cancels one of your jobs, and releases what it holds.",
                        false,
                        (engine, given, result) ->
                                result.body().setAll(result.summaryOf(engine.call(Requests.cancel(given.get(JOB), 0)))),
                        JOB),
                tool(
                        "get_state",
                        "Read the state",
                        "Returns the session's state and target, the keys and buttons that are held, and the time budget. On request, also what has happened: results, refusals, pauses and the supervisor's answers.",
                        true,
                        ActionTools::state,
                        EVENTS_AFTER));
    }

    private static Tool tool(String name, String title, String text, boolean onlyReads, Work work, Param<?>... params) {
        Signature signature = new Signature(List.of(params));
        return new Fixed(
                name,
                new Tool.Description(title, text, Signature.schemaOf(signature.rows()), onlyReads),
                signature,
                work);
    }

    private static void invoke(WireClient engine, Arguments given, ToolResult result) {
        Calls calls = new Calls(engine, given.get(WAIT));
        result.report(given.find(REVISION)
                .map(revision -> calls.invokeAsShown(given.get(PROVIDER), given.get(ID), given.get(ARGS), revision))
                .orElseGet(() -> calls.invoke(given.get(PROVIDER), given.get(ID), given.get(ARGS))));
    }

    private static void list(WireClient engine, Arguments given, ToolResult result) {
        String revision = given.find(AFTER_REVISION).orElse(null);
        Listing listing = engine.enumerate(new ListRequest(
                given.find(QUERY).orElse(""),
                given.get(LIMIT),
                given.find(CURSOR).orElse(null),
                false,
                true,
                revision == null ? 0 : Signal.MAX_WAIT_MILLIS,
                revision));
        ArrayNode actions = result.body().putArray("actions");
        listing.actions().forEach(row -> actions.add(brief(row)));
        result.body()
                .put("total", listing.total())
                .put("next_cursor", listing.nextCursor())
                .put("revision", listing.revision())
                .set("completion", Json.MAPPER.valueToTree(listing.completion()));
    }

    /** A row in a third of the tokens. The resources have it whole. */
    private static ObjectNode brief(Row row) {
        ObjectNode brief = Json.MAPPER
                .createObjectNode()
                .put("provider", row.provider())
                .put("id", row.id())
                .put("does", row.subtitle().isEmpty() ? row.title() : row.subtitle());
        ObjectNode args = brief.putObject("args");
        for (ParamRow param : row.params()) {
            boolean isNested = param.type() == ParamType.ARRAY || param.type() == ParamType.OBJECT;
            args.put(
                    param.name(),
                    "(" + Rows.valuesOf(param) + ") " + param.description()
                            + (isNested
                                    ? " Example: "
                                            + param.schema().path("examples").path(0)
                                    : ""));
        }
        Contract contract = row.contract();
        if (contract != null && contract.unavailableBecause() != null) {
            brief.put("unavailable", contract.unavailableBecause());
        }
        return brief;
    }

    private static void state(WireClient engine, Arguments given, ToolResult result) {
        result.body().setAll(engine.state().asObject());
        given.find(EVENTS_AFTER)
                .ifPresent(after -> result.body()
                        .setAll(engine.call(Requests.events(after, 0)).asObject()));
    }
}
