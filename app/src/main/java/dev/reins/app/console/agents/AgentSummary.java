package dev.reins.app.console.agents;

import dev.reins.app.console.core.Snapshot;
import dev.reins.engine.broker.Roster;
import dev.reins.engine.caller.AgentId;
import dev.reins.engine.caller.Caller;
import dev.reins.engine.permission.Grant;
import dev.reins.engine.plan.Plans;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * All that the panel says of one agent.
 *
 * @param seen when it last called, in words that change rarely
 */
record AgentSummary(AgentId agent, String program, String seen, Optional<Plans.Plan> plan, List<Grant> grants) {
    private static final Duration ACTIVE = Duration.ofSeconds(10);
    static final String IS_ACTIVE = "active";

    /** Those that have called, in the order in which they came, and then those known only by a stored grant. */
    static List<AgentSummary> allIn(Snapshot snapshot) {
        Map<AgentId, AgentSummary> all = new LinkedHashMap<>();
        for (Roster.Visit visit : snapshot.visits()) {
            Caller caller = visit.caller();
            boolean holdsInput = snapshot.held().stream()
                    .flatMap(held -> held.claims().stream())
                    .anyMatch(claim -> claim.holder().agent().equals(caller.agent()));
            String seen = holdsInput ? IS_ACTIVE : ago(Duration.ofNanos(snapshot.nanos() - visit.lastCallNanos()));
            all.put(caller.agent(), of(snapshot, caller.agent(), caller.executable(), seen));
        }
        for (Grant grant : snapshot.grants()) {
            all.computeIfAbsent(
                    AgentId.named(grant.agent()), agent -> of(snapshot, agent, grant.executable(), "not seen yet"));
        }
        return List.copyOf(all.values());
    }

    private static AgentSummary of(Snapshot snapshot, AgentId agent, String program, String seen) {
        return new AgentSummary(
                agent,
                program,
                seen,
                snapshot.plans().stream()
                        .filter(plan -> plan.agent().equals(agent))
                        .findFirst(),
                snapshot.grants().stream()
                        .filter(grant -> grant.agent().equals(agent.name()))
                        .toList());
    }

    private static String ago(Duration time) {
        if (time.compareTo(ACTIVE) < 0) {
            return IS_ACTIVE;
        }
        return time.toMinutes() == 0
                ? "idle"
                : "idle for " + (time.toHours() == 0 ? time.toMinutes() + " min" : time.toHours() + " h");
    }
}
