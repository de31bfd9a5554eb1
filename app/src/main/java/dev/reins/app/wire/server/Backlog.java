package dev.reins.app.wire.server;

import dev.reins.engine.action.Job;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A connection's requests that are not yet answered, oldest first. One thread at a time has the turn to answer. */
final class Backlog {
    static final int MAX_WAITING = 8192;
    static final int MAX_WAITING_BYTES = 2 << 20;
    /** Past this, a client is sending without reading, and even refusals cannot be kept for it. */
    private static final int MAX_UNANSWERED = 16_384;

    static final long PATIENCE_NANOS = 250_000_000;
    /** What all of a socket's connections may have waiting, before each is held to one request. */
    private static final long MAX_SHARED_BYTES = 32 << 20;
    /** What keeping a request costs, beyond its text. */
    private static final int OVERHEAD_BYTES = 100;

    /**
     * A request's place in the order.
     *
     * @param start begins the work, unless that began already, and gives the reply to come
     */
    record Entry(
            Supplier<CompletableFuture<Reply>> start,
            int bytes,
            @Nullable Stop stop) {
        static Entry of(Reply reply) {
            return new Entry(() -> CompletableFuture.completedFuture(reply), 0, null);
        }
    }

    private final Deque<Entry> entries = new ArrayDeque<>();
    private final Deque<Stop> stops = new ArrayDeque<>();
    private final AtomicLong sharedBytes;
    private int bytes;
    private long movedNanos;
    private boolean answering;
    private boolean stuck;
    private boolean ended;

    Backlog(AtomicLong sharedBytes) {
        this.sharedBytes = sharedBytes;
    }

    /**
     * A full backlog that is moving holds the reader back. One that is stuck does not, since a stop may be next to be read.
     * Patience runs from the last move, so a backlog that fills behind a long wait is stuck at once.
     */
    synchronized void awaitRoom() throws InterruptedException {
        long deadline = movedNanos + PATIENCE_NANOS;
        while (isFull() && !stuck) {
            TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
            stuck = isFull() && System.nanoTime() - deadline >= 0;
        }
    }

    synchronized boolean isAbandoned() {
        return entries.size() >= MAX_UNANSWERED;
    }

    synchronized boolean isIdle() {
        return !answering;
    }

    /** Announces a stop before it runs, so that nothing that it overtakes can start unseen. */
    synchronized void announce(Stop stop) {
        stops.addLast(stop);
    }

    synchronized void retractLastStop() {
        stops.removeLast();
    }

    /** The first stop that has overtaken this job's request and would have ended the job. */
    synchronized @Nullable Stop stopFor(Job job) {
        for (Stop stop : stops) {
            if (stop.covers().test(job)) {
                return stop;
            }
        }
        return null;
    }

    /** Returns whether the calling thread now has the turn to answer. */
    synchronized boolean add(Entry entry) {
        entries.addLast(entry);
        count(entry, 1);
        boolean wasIdle = !answering;
        if (wasIdle) {
            movedNanos = System.nanoTime();
        }
        answering = true;
        return wasIdle;
    }

    /** The next to answer. Null gives up the turn. */
    synchronized @Nullable Entry next() {
        Entry entry = entries.pollFirst();
        answering = entry != null;
        if (entry != null) {
            count(entry, -1);
            if (entry.stop() != null) {
                stops.removeFirst();
            }
        }
        movedNanos = System.nanoTime();
        stuck &= isFull();
        notifyAll();
        return entry;
    }

    /** No more requests will come. */
    synchronized void end() {
        ended = true;
    }

    synchronized boolean isFinished() {
        return ended && !answering;
    }

    synchronized boolean isFull() {
        return entries.size() >= MAX_WAITING
                || bytes >= MAX_WAITING_BYTES
                || (bytes > 0 && sharedBytes.get() >= MAX_SHARED_BYTES);
    }

    /** Gives back what a connection that failed still had waiting. */
    synchronized void discard() {
        while (!entries.isEmpty()) {
            count(entries.removeFirst(), -1);
        }
    }

    private void count(Entry entry, int sign) {
        if (entry.bytes() > 0) {
            bytes += sign * entry.bytes();
            sharedBytes.addAndGet((long) sign * (entry.bytes() + OVERHEAD_BYTES));
        }
    }
}
