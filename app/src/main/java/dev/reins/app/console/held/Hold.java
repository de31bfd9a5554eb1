package dev.reins.app.console.held;

import dev.reins.app.console.core.Call;
import dev.reins.app.console.timeline.model.CallRecord;
import dev.reins.app.console.timeline.model.Item;
import dev.reins.app.console.timeline.model.Owner;
import dev.reins.app.console.timeline.model.Row;
import dev.reins.app.console.timeline.model.Timeline;
import dev.reins.engine.caller.AgentId;
import dev.reins.engine.executor.Held;
import dev.reins.engine.executor.Holder;
import dev.reins.engine.input.Button;
import dev.reins.engine.input.Input;
import dev.reins.engine.json.Json;
import dev.reins.engine.plan.Plans;
import dev.reins.engine.provider.input.InputActions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/**
 * One owner's hold of one input.
 *
 * @param endsNanos {@link Held.Claim#UNTIL_LET_GO} if no end is known
 */
public record Hold(
        Input input, AgentId agent, String subgoal, String action, long job, long sinceNanos, long endsNanos) {

    public static List<Hold> of(List<Held> held) {
        return held.stream()
                .flatMap(one -> one.claims().stream().map(claim -> {
                    Holder holder = claim.holder();
                    return new Hold(
                            one.input(),
                            holder.agent(),
                            holder.subgoal(),
                            holder.action(),
                            holder.job(),
                            claim.sinceNanos(),
                            claim.endsNanos());
                }))
                .sorted(Comparator.comparingLong(Hold::sinceNanos))
                .toList();
    }

    /** What was down at a past instant, each under the action that pressed it. */
    public static List<Hold> at(Timeline timeline, long nanos) {
        List<Hold> holds = new ArrayList<>();
        timeline.inputs().forEach((input, lane) -> {
            Row row = lane.rows().getFirst();
            int i = row.firstEndingFrom(nanos + 1);
            if (i < row.size() && row.start(i) <= nanos) {
                Item cause = row.item(i);
                Owner owner = cause instanceof CallRecord call ? call.owner() : new Owner("unknown", Plans.MAIN);
                AgentId agent =
                        owner.agent().equals(AgentId.OWNER.label()) ? AgentId.OWNER : AgentId.named(owner.agent());
                holds.add(new Hold(
                        input,
                        agent,
                        owner.subgoal(),
                        cause.title(),
                        cause instanceof CallRecord call ? call.job() : 0,
                        row.start(i),
                        row.end(i)));
            }
        });
        holds.sort(Comparator.comparingLong(Hold::sinceNanos));
        return holds;
    }

    /** Such as "1.2 s · 0.3 s left". */
    public String timing(long nowNanos) {
        String age = seconds(nowNanos - sinceNanos);
        return hasEnd() ? age + " · " + seconds(endsNanos - nowNanos) + " left" : age;
    }

    /** From 1 down to 0. */
    public double shareLeft(long nowNanos) {
        return hasEnd() ? Math.clamp((endsNanos - nowNanos) / (double) Math.max(1, endsNanos - sinceNanos), 0, 1) : 1;
    }

    /** Lifts this input, whoever holds it. */
    public Call release() {
        return input instanceof Button button
                ? Call.of(InputActions.PROVIDER, "release_pointer").with("button", Json.word(button))
                : Call.of(InputActions.PROVIDER, "release_key").with("key", input.code());
    }

    public Call cancelSubgoal() {
        Call cancel = Call.of(InputActions.PROVIDER, "cancel").with("subgoal", subgoal);
        return agent.isOwner() ? cancel : cancel.with("agent", agent.name());
    }

    private boolean hasEnd() {
        return endsNanos != Held.Claim.UNTIL_LET_GO;
    }

    private static String seconds(long nanos) {
        return String.format(Locale.ROOT, "%.1f s", Math.max(0, nanos) / 1e9);
    }
}
