package dev.reins.app.wire.server;

import dev.reins.engine.action.Job;
import dev.reins.engine.caller.Caller;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;

/**
 * A request that takes effect as soon as it is read, ahead of those that wait before it.
 *
 * @param covers which of the actions that it overtook it would have stopped, had they been running
 */
record Stop(Caller caller, Request request, Predicate<Job> covers, String why) {
    static Stop of(Caller caller, Request request) {
        if (!(request instanceof Request.Invoke(String _, String id, JsonNode args, long _, String _))) {
            return new Stop(caller, request, _ -> false, "");
        }
        return switch (id) {
            case "release_all" -> new Stop(caller, request, Stop::sendsInput, "Your release_all overtook it.");
            case "cancel" -> {
                String subgoal = args.hasNonNull("invocation_id")
                        ? ""
                        : args.path("subgoal").asString("");
                yield new Stop(
                        caller,
                        request,
                        job -> sendsInput(job) && subgoal.equals(job.subgoal()),
                        "You cancelled its subgoal.");
            }
            default ->
                new Stop(caller, request, job -> job.action().risk().hasEffects(), "Your " + id + " overtook it.");
        };
    }

    private static boolean sendsInput(Job job) {
        return job.action().risk().hasEffects() && job.sendsInput();
    }
}
