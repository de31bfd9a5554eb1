package dev.reins.engine.broker;

import dev.reins.engine.action.Job;
import dev.reins.engine.caller.AgentId;
import java.util.LinkedHashMap;
import java.util.Optional;

/** Carries each caller's latest result to its very next action, and no further. */
final class HandOff {
    private static final int MAX_AGENTS = 256;

    private final LinkedHashMap<AgentId, Job> latest = new LinkedHashMap<>(16, 0.75f, true);

    synchronized Optional<Job> latestOf(AgentId agent) {
        return Optional.ofNullable(latest.get(agent));
    }

    /** Only a job that can have content is kept, as another's result may be a whole screenshot. */
    synchronized void note(Job job) {
        if (job.action().contentKind().isEmpty()) {
            latest.remove(job.caller().agent());
            return;
        }
        latest.put(job.caller().agent(), job);
        if (latest.size() > MAX_AGENTS) {
            latest.pollFirstEntry();
        }
    }
}
