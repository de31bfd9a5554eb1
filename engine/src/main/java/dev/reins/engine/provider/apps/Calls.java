package dev.reins.engine.provider.apps;

import dev.reins.engine.action.Job;
import dev.reins.engine.caller.AgentId;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.time.Futures;
import dev.reins.engine.time.Signal;
import dev.reins.engine.time.Time;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import tools.jackson.databind.JsonNode;

/** The calls that wait for one app to fetch and answer them. The app pulls, so a slow one holds up nobody. */
final class Calls {
    private static final int MAX_OPEN = 256;
    /** An app that has nothing to do and does not ask for work for this long is taken to be stuck. */
    private static final Duration LONGEST_SILENCE = Duration.ofSeconds(5);

    private final Time time;
    private final Signal changes;
    private final Signal arrivals = new Signal();
    private final Map<Long, Job> open = new HashMap<>();
    private final Map<Long, Call> unfetched = new LinkedHashMap<>();
    private int fetchers;
    private Runnable stopSilenceTimer = () -> {};
    private volatile boolean unresponsive;
    private boolean closed;

    /** {@code args} holds any secret in the clear, so a call is never logged or kept. */
    record Call(long call, String resource, String action, JsonNode args, String revision, AgentId agent) {}

    record Fetched(List<Call> calls) {}

    Calls(Time time, Signal changes) {
        this.time = time;
        this.changes = changes;
    }

    boolean isUnresponsive() {
        return unresponsive;
    }

    void send(Job job, Call call, Duration timeout) {
        enqueue(job, call);
        Runnable stopTimer = time.after(timeout, () -> {
            setUnresponsive(true);
            job.fail(new Refusal(
                    Code.TIMED_OUT,
                    "The app did not answer within " + timeout.toMillis()
                            + " ms. It may still act: read its state before you try again."));
        });
        Futures.whenDone(job.gone(), () -> {
            stopTimer.run();
            forget(job.id());
        });
        arrivals.raise();
    }

    /** Ends the fetcher's job with the waiting calls, as soon as there are any. */
    void fetch(Job fetcher, long waitMillis) {
        setUnresponsive(false);
        countFetchers(1);
        CompletableFuture<Boolean> arrived = arrivals.await(time, waitMillis, this::hasNews, Boolean::booleanValue);
        Futures.whenDone(fetcher.gone(), () -> {
            arrived.cancel(false);
            countFetchers(-1);
        });
        fetcher.follow(arrived.thenApply(_ -> new Fetched(take())));
    }

    /** The job that waits for this reply; empty if it has timed out or been cancelled. */
    Optional<Job> answered(long call) {
        setUnresponsive(false);
        synchronized (this) {
            return Optional.ofNullable(open.get(call));
        }
    }

    /** Fails the calls that the app has not yet seen and that were meant for another revision. */
    void failUnfetched(Refusal refusal) {
        List<Job> overtaken;
        synchronized (this) {
            overtaken = take().stream()
                    .map(call -> Objects.requireNonNull(open.get(call.call())))
                    .toList();
        }
        overtaken.forEach(job -> job.fail(refusal));
    }

    void close(Refusal refusal) {
        List<Job> left;
        synchronized (this) {
            closed = true;
            left = List.copyOf(open.values());
        }
        left.forEach(job -> job.fail(refusal));
        arrivals.raise();
    }

    /** Expects to hear from the app soon, unless it is waiting for calls or working on one. */
    synchronized void expectFetch() {
        stopSilenceTimer.run();
        if (fetchers == 0 && open.size() == unfetched.size() && !closed) {
            stopSilenceTimer = time.after(LONGEST_SILENCE, () -> setUnresponsive(true));
        }
    }

    private synchronized void enqueue(Job job, Call call) {
        if (closed) {
            throw new Refusal(Code.ACTION_UNAVAILABLE, "The app has gone.");
        }
        if (open.size() >= MAX_OPEN) {
            throw new Refusal(Code.BUSY, "The app has " + MAX_OPEN + " calls to answer. Try again later.");
        }
        open.put(job.id(), job);
        unfetched.put(job.id(), call);
    }

    private synchronized void forget(long call) {
        open.remove(call);
        unfetched.remove(call);
        expectFetch();
    }

    private synchronized void countFetchers(int change) {
        fetchers += change;
        expectFetch();
    }

    private synchronized boolean hasNews() {
        return closed || !unfetched.isEmpty();
    }

    private synchronized List<Call> take() {
        List<Call> taken = List.copyOf(unfetched.values());
        unfetched.clear();
        return taken;
    }

    private void setUnresponsive(boolean now) {
        if (unresponsive != now) {
            unresponsive = now;
            changes.raise();
        }
    }
}
