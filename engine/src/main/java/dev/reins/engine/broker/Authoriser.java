package dev.reins.engine.broker;

import dev.reins.engine.action.Job;
import dev.reins.engine.caller.AgentId;
import dev.reins.engine.caller.Caller;
import dev.reins.engine.journal.Happening;
import dev.reins.engine.journal.Journal;
import dev.reins.engine.permission.Grant;
import dev.reins.engine.permission.Grants;
import dev.reins.engine.prompt.Answer;
import dev.reins.engine.prompt.Prompts;
import dev.reins.engine.prompt.Question;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.settings.Capability;
import dev.reins.engine.settings.Policy;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Gets a job the capabilities that it needs, by asking the owner where the policy says so, and takes them back. */
public final class Authoriser {
    private final Grants grants;
    private final Prompts prompts;
    private final Jobs jobs;
    private final Journal journal;

    public Authoriser(Grants grants, Prompts prompts, Jobs jobs, Journal journal) {
        this.grants = grants;
        this.prompts = prompts;
        this.jobs = jobs;
        this.journal = journal;
    }

    /** Removes the grants, and at once stops the jobs that had their authority from them. */
    public void revoke(List<Grant> revoked) {
        try {
            grants.remove(revoked);
        } finally {
            for (Grant grant : revoked) {
                if (grant.scope() != Grant.Scope.NEVER) {
                    stopJobsUnder(grant);
                }
                journal.add(new Happening.Notice(
                        AgentId.named(grant.agent()).label(),
                        "grant",
                        "The owner took back their answer on whether you may "
                                + grant.capability().meaning() + "."));
            }
        }
    }

    /** The capabilities that a person must be asked for. Refuses a job that needs one that is denied. */
    List<Capability> toAskFor(Job job) {
        List<Capability> open = new ArrayList<>();
        for (Capability capability : job.capabilities()) {
            switch (grants.policyFor(job.caller(), capability)) {
                case ALLOW -> {}
                case ASK -> open.add(capability);
                case DENY ->
                    throw new Refusal(
                            Code.PERMISSION_DENIED, "You may not " + capability.meaning() + ". Do something else.");
            }
        }
        return open;
    }

    /** Anyone can claim a name, so a result is for the program that asked for it, or one that may ask for the same. */
    boolean mayRead(Caller reader, Job job) {
        return reader.isOwner()
                || reader.hasCredentialsOf(job.caller())
                || (!job.action().passesResultsOn()
                        && job.capabilities().stream()
                                .allMatch(capability -> grants.policyFor(reader, capability) == Policy.ALLOW));
    }

    /** Asks for each in turn. */
    CompletableFuture<Void> ask(Job job, List<Capability> capabilities) {
        Capability first = capabilities.getFirst();
        CompletableFuture<Void> asked =
                prompts.ask(job, new Question.UseCapability(first), answer -> remember(job, first, answer));
        return capabilities.size() == 1
                ? asked
                : asked.thenCompose(_ -> ask(job, capabilities.subList(1, capabilities.size())));
    }

    private void remember(Job job, Capability capability, Answer answer) {
        Grant.Scope scope = switch (answer) {
            case ALLOW_SESSION -> Grant.Scope.SESSION;
            case ALLOW_ALWAYS -> Grant.Scope.ALWAYS;
            case DENY_ALWAYS -> Grant.Scope.NEVER;
            case ALLOW_ONCE, DENY, APPROVE, REJECT -> null;
        };
        if (scope != null) {
            Grant grant = Grant.to(job.caller(), capability, scope);
            grants.add(grant);
            if (scope == Grant.Scope.NEVER) {
                jobs.cancel(other -> other.id() != job.id() && isUnder(grant, other), lost(capability));
            }
        }
    }

    private void stopJobsUnder(Grant grant) {
        jobs.cancel(job -> isUnder(grant, job), lost(grant.capability()));
    }

    private static boolean isUnder(Grant grant, Job job) {
        return grant.covers(job.caller()) && job.capabilities().contains(grant.capability());
    }

    private static String lost(Capability capability) {
        return "The owner no longer allows you to " + capability.meaning() + ".";
    }
}
