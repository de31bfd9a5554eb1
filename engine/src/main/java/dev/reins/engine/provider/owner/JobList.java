package dev.reins.engine.provider.owner;

import dev.reins.engine.action.Action;
import dev.reins.engine.action.Job;
import dev.reins.engine.action.Risk;
import dev.reins.engine.action.Update;
import dev.reins.engine.broker.Jobs;
import dev.reins.engine.caller.AgentId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Shows the owner every job that is under way. */
public final class JobList {
    record Entry(
            long invocationId,
            AgentId agent,
            String provider,
            String id,
            @Nullable String subgoal,
            @Nullable String phase) {}

    record Listed(List<Entry> jobs) {}

    private JobList() {}

    public static Action action(Jobs jobs) {
        return Action.declare("session", "jobs", "List jobs")
                .help("Lists everyone's jobs that are under way. The input provider's cancel ends one.")
                .risk(Risk.READ)
                .returns("jobs, each with its invocation_id, agent, provider, id, subgoal and phase.")
                .answers((_, own) -> new Listed(jobs.live().stream()
                        .filter(job -> job.id() != own.id())
                        .map(JobList::entry)
                        .toList()));
    }

    private static Entry entry(Job job) {
        return new Entry(
                job.id(),
                job.caller().agent(),
                job.action().provider(),
                job.action().id(),
                job.subgoal(),
                job.update() instanceof Update.Progress progress ? progress.phase() : null);
    }
}
