package dev.reins.app.console.timeline.model;

import dev.reins.engine.caller.AgentId;
import dev.reins.engine.input.Button;
import dev.reins.engine.provider.input.InputActions;
import java.util.stream.IntStream;

/** Agents' input actions and clicks in the last second. What was refused, and the owner's own, is under no limit. */
public record Rates(long actions, long clicks) {
    private static final long SECOND = 1_000_000_000;

    public static Rates at(Timeline timeline, long nowNanos) {
        long sinceNanos = nowNanos - SECOND;
        long actions = timeline.story().calls().reversed().stream()
                .takeWhile(call -> call.startNanos() > sinceNanos)
                .filter(call -> call.provider().equals(InputActions.PROVIDER))
                .filter(call -> isAgents(call) && !call.outcome().isFault())
                .count();
        long clicks = timeline.inputs().entrySet().stream()
                .filter(input -> input.getKey() instanceof Button)
                .map(input -> input.getValue().top())
                .flatMap(row -> IntStream.range(row.firstStartingAfter(sinceNanos), row.size())
                        .mapToObj(row::item))
                .filter(cause -> cause instanceof CallRecord call && isAgents(call))
                .count();
        return new Rates(actions, clicks);
    }

    private static boolean isAgents(CallRecord call) {
        return !call.owner().agent().equals(AgentId.OWNER.label());
    }
}
