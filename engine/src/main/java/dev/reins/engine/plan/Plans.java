package dev.reins.engine.plan;

import dev.reins.engine.caller.AgentId;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Excerpt;
import dev.reins.engine.refusal.Refusal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.SequencedSet;
import org.jspecify.annotations.Nullable;

/** Each agent's goal and subgoals, and which subgoals take no more actions. */
public final class Plans {
    public static final String MAIN = "main";

    private static final int MAX_AGENTS = 256;
    private static final int MAX_REMEMBERED = 256;

    private final LinkedHashMap<AgentId, Entry> entries = new LinkedHashMap<>(16, 0.75f, true);

    /**
     * One agent's plan.
     *
     * @param current the subgoal of the agent's latest action
     * @param ending what it said when it was done, or aborted
     */
    public record Plan(
            AgentId agent,
            @Nullable String goal,
            List<String> subgoals,
            String current,
            @Nullable String ending) {}

    private static final class Entry {
        final LinkedHashSet<String> open = new LinkedHashSet<>();
        final LinkedHashSet<String> cancelled = new LinkedHashSet<>();

        @Nullable
        String goal;

        @Nullable
        String ending;

        String current = MAIN;
    }

    /** The agent that acted last comes last. */
    public synchronized List<Plan> all() {
        List<Plan> plans = new ArrayList<>();
        entries.forEach((agent, entry) ->
                plans.add(new Plan(agent, entry.goal, List.copyOf(entry.open), entry.current, entry.ending)));
        return plans;
    }

    /** Notes an action for this subgoal, or refuses it if the subgoal was cancelled. */
    public synchronized void act(AgentId agent, String subgoal) {
        Entry entry = entryOf(agent);
        if (entry.cancelled.contains(subgoal)) {
            throw new Refusal(
                    Code.SUBGOAL_CANCELLED,
                    "The subgoal " + Excerpt.of(subgoal)
                            + " was cancelled. Use another, or name it in set_plan again.");
        }
        entry.current = subgoal;
        entry.ending = null;
        remember(entry.open, subgoal);
    }

    public synchronized void set(AgentId agent, @Nullable String goal, List<String> subgoals) {
        Entry entry = entryOf(agent);
        entry.open.forEach(subgoal -> remember(entry.cancelled, subgoal));
        subgoals.forEach(entry.cancelled::remove);
        entry.open.clear();
        subgoals.forEach(subgoal -> remember(entry.open, subgoal));
        entry.goal = goal;
        entry.ending = null;
        entry.current = subgoals.contains(entry.current) ? entry.current : MAIN;
    }

    public synchronized void cancel(AgentId agent, String subgoal) {
        Entry entry = entryOf(agent);
        entry.open.remove(subgoal);
        remember(entry.cancelled, subgoal);
        entry.current = entry.current.equals(subgoal) ? MAIN : entry.current;
    }

    public synchronized void end(AgentId agent, String ending) {
        entryOf(agent).ending = ending;
    }

    private Entry entryOf(AgentId agent) {
        Entry entry = entries.computeIfAbsent(agent, _ -> new Entry());
        if (entries.size() > MAX_AGENTS) {
            entries.pollFirstEntry();
        }
        return entry;
    }

    /** The default subgoal is in no plan, and can never be closed. */
    private static void remember(SequencedSet<String> names, String subgoal) {
        if (!subgoal.equals(MAIN) && names.add(subgoal) && names.size() > MAX_REMEMBERED) {
            names.removeFirst();
        }
    }
}
