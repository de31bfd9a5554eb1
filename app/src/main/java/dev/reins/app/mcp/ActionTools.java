package dev.reins.app.mcp;

import dev.reins.app.wire.client.Requests;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.action.Arguments;
import dev.reins.engine.action.Param;
import dev.reins.engine.action.Params;
import dev.reins.engine.action.Row;
import dev.reins.engine.action.Signature;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** The tools that reach the whole catalogue: invoke, follow, cancel, and read the state. */
final class ActionTools {
    private static final Param<String> PROVIDER =
            Params.text("provider", "From list_actions.", 1024).example("session");
    private static final Param<String> ID =
            Params.text("id", "From list_actions.", 1024).example("wait_armed");
    private static final Param<JsonNode> ARGS =
            Params.anyObject("args", "The action's arguments.").orElse(Map.of());
    private static final Param<String> REVISION = Params.text(
                    "revision",
                    "Only for a game's own action that needs confirming: that of the list_actions result that showed it.",
                    64)
            .optional();
    private static final Param<Integer> WAIT = Params.integer(
                    "wait_ms", "How long to wait for its end. With 0, it goes on meanwhile.", 0, Integer.MAX_VALUE)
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
                        "invoke_action",
                        "Invoke an action",
                        "Invokes any action, and waits for its result. session/wait_armed means provider session and id wait_armed. input/release_all lets go of everything, and session/panic stops all play until the supervisor resumes it.",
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
                        "Returns the session, what is held and the time budget; on request, also your results, refusals, pauses and the supervisor's answers.",
                        true,
                        ActionTools::state,
                        EVENTS_AFTER));
    }

    private static Tool tool(String name, String title, String text, boolean onlyReads, Work work, Param<?>... params) {
        Signature signature = new Signature(List.of(params));
        return new Fixed(
                name, new Tool.Description(title, text, Terse.schemaOf(signature.rows()), onlyReads), signature, work);
    }

    private static void invoke(WireClient engine, Arguments given, ToolResult result) {
        Calls calls = new Calls(engine, given.get(WAIT));
        result.report(given.find(REVISION)
                .map(revision -> calls.invokeAsShown(given.get(PROVIDER), given.get(ID), given.get(ARGS), revision))
                .orElseGet(() -> calls.invoke(given.get(PROVIDER), given.get(ID), given.get(ARGS))));
    }

    private static void state(WireClient engine, Arguments given, ToolResult result) {
        result.body().setAll(engine.state().asObject());
        given.find(EVENTS_AFTER)
                .ifPresent(after -> result.body()
                        .setAll(engine.call(Requests.events(after, 0)).asObject()));
    }
}
