package dev.reins.engine.broker;

import dev.reins.engine.action.Action;
import dev.reins.engine.action.Arguments;
import dev.reins.engine.action.Job;
import dev.reins.engine.action.Risk;
import dev.reins.engine.caller.Caller;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.time.Futures;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The jobs that are under way, and the latest that have ended. */
public final class Jobs {
    /** Marks an action whose results are so large that only a few are kept. */
    public static final String LARGE_RESULT = "result:large";

    /** Marks an action whose result holds a secret: only the call that invoked it gets it, and it is never kept. */
    public static final String PRIVATE_RESULT = "result:private";

    private static final int KEPT = 4096;
    private static final int KEPT_LARGE = 32;
    private static final int LARGE_ARGUMENTS_LENGTH = 8192;

    private final Map<Long, Job> live = new LinkedHashMap<>();
    private final JobQuota quota = new JobQuota();
    private final LinkedHashMap<Long, Job> ended = new LinkedHashMap<>();
    private final LinkedHashMap<Long, Job> endedLarge = new LinkedHashMap<>();
    private final BiConsumer<Set<Long>, String> stopTogether;
    private final AtomicLong lastId = new AtomicLong();

    /** {@code stopTogether} lets go of these jobs' input in one step, so that modifiers still come up last */
    public Jobs(BiConsumer<Set<Long>, String> stopTogether) {
        this.stopTogether = stopTogether;
    }

    Job open(Caller caller, Action action, Arguments arguments) {
        Job job = new Job(lastId.incrementAndGet(), caller, action, arguments);
        admit(job);
        Futures.whenDone(job.gone(), () -> retire(job));
        return job;
    }

    /** An agent reaches only its own jobs, and cannot tell another's from one that never was. */
    public synchronized Job get(Caller caller, long id) {
        Job job = live.getOrDefault(id, ended.getOrDefault(id, endedLarge.get(id)));
        if (job == null
                || isPrivate(job)
                || !(caller.isOwner() || job.caller().agent().equals(caller.agent()))) {
            throw new Refusal(
                    Code.UNKNOWN_INVOCATION, "You have no job " + id + ". Use the number from a recent receipt.");
        }
        return job;
    }

    public synchronized List<Job> live() {
        return List.copyOf(live.values());
    }

    /** Asks each matching job to stop, and returns those jobs. */
    public List<Job> cancel(Predicate<Job> which, String why) {
        List<Job> matching = live().stream().filter(which).toList();
        if (!matching.isEmpty()) {
            stopTogether.accept(matching.stream().map(Job::id).collect(Collectors.toSet()), why);
            matching.forEach(job -> job.cancel(why));
        }
        return matching;
    }

    private synchronized void admit(Job job) {
        if (!job.caller().isOwner() && job.action().risk() != Risk.STOP) {
            quota.requireRoomFor(job.caller());
        }
        live.put(job.id(), job);
        quota.count(job.caller(), 1);
    }

    private static boolean isPrivate(Job job) {
        return job.action().tags().contains(PRIVATE_RESULT);
    }

    private synchronized void retire(Job job) {
        live.remove(job.id());
        quota.count(job.caller(), -1);
        if (isPrivate(job)) {
            return;
        }
        boolean large = job.action().tags().contains(LARGE_RESULT)
                || job.arguments().toString().length() > LARGE_ARGUMENTS_LENGTH;
        LinkedHashMap<Long, Job> shelf = large ? endedLarge : ended;
        shelf.put(job.id(), job);
        if (shelf.size() > (large ? KEPT_LARGE : KEPT)) {
            shelf.pollFirstEntry();
        }
    }
}
