package dev.reins.engine.executor;

import dev.reins.engine.caller.AgentId;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Excerpt;
import dev.reins.engine.refusal.Refusal;

/** Who an input belongs to. */
public record Holder(AgentId agent, String subgoal, String action, long job) {
    boolean sharesSubgoalWith(Holder other) {
        return agent.equals(other.agent) && subgoal.equals(other.subgoal);
    }

    /** Refuses another, who learns nothing of a different agent. The holder's name completes {@code what}. */
    Refusal conflictWith(Holder asker, String what) {
        String name = agent.equals(asker.agent)
                ? "your " + action + " (job " + job + ", subgoal " + Excerpt.of(subgoal) + ")"
                : "another agent";
        return new Refusal(
                Code.INPUT_CONFLICT, what + " " + name + ". Wait for that to end, or cancel it if it is yours.");
    }
}
