package dev.reins.engine.action;

/** Starts an action. It ends the job, now or later, or throws a refusal before anything has happened. */
@FunctionalInterface
public interface Handler {
    void start(Arguments arguments, Job job);
}
