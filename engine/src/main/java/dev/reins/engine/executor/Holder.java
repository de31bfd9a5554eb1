package dev.reins.engine.executor;

import dev.reins.engine.caller.AgentId;
import dev.reins.engine.refusal.Excerpt;

/** Who an input belongs to. */
public record Holder(AgentId agent, String subgoal, String action, long job) {
    boolean sharesSubgoalWith(Holder other) {
        return agent.equals(other.agent) && subgoal.equals(other.subgoal);
    }

    /** Names the holder to another, who learns nothing of a different agent. */
    String describeTo(Holder asker) {
        return agent.equals(asker.agent)
                ? "your " + action + " (job " + job + ", subgoal " + Excerpt.of(subgoal) + ")"
                : "another agent";
    }
}
