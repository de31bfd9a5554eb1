package dev.reins.engine.broker;

import dev.reins.engine.action.Action;
import dev.reins.engine.action.Job;
import dev.reins.engine.action.Update;

/** The answer to an invoke, a status and a cancel. */
public record Invocation(String provider, String id, String kind, String title, Receipt receipt) {
    public record Receipt(long brokerInvocationId, Update update) {}

    static Invocation of(Job job) {
        Action action = job.action();
        return new Invocation(
                action.provider(), action.id(), action.kind(), action.title(), new Receipt(job.id(), job.update()));
    }
}
