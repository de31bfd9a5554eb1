package dev.reins.app.wire.server;

import dev.reins.app.wire.transport.Link;
import dev.reins.app.wire.transport.Listener;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.time.Futures;
import java.io.IOException;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;

/** Accepts the connections to one address, within limits that are its own, so that no flood spills onto the other. */
final class Server implements AutoCloseable {
    static final int MAX_CONNECTIONS = 256;
    static final int MAX_FOR_EACH_PROCESS = 128;

    private static final System.Logger LOG = System.getLogger(Server.class.getName());
    private static final int MAX_TURNED_AWAY = 64;
    private static final long GRACE_MILLIS = 1000;
    private static final long RETRY_NANOS = 50_000_000;
    private static final String FULL = "Too many connections are open: a process may have " + MAX_FOR_EACH_PROCESS
            + ", and all together " + MAX_CONNECTIONS + ". Close some, and keep one for many requests.";

    private final Listener listener;
    private final boolean isOwners;
    private final Dispatcher dispatcher;
    private final ExecutorService threads = Executors.newCachedThreadPool(
            Thread.ofPlatform().name("reins-wire-", 1).daemon().factory());
    private final PacedParser parser = new PacedParser();
    private final Turnstile turnstile = new Turnstile();
    private final AtomicLong waitingBytes = new AtomicLong();
    private final Set<Link> admitted = new HashSet<>();
    private final LinkedHashSet<Link> turnedAway = new LinkedHashSet<>();
    private volatile boolean closed;

    Server(Listener listener, boolean isOwners, Dispatcher dispatcher) {
        this.listener = listener;
        this.isOwners = isOwners;
        this.dispatcher = dispatcher;
        threads.execute(this::acceptAll);
    }

    @Override
    public void close() throws IOException {
        closed = true;
        listener.close();
        synchronized (this) {
            admitted.forEach(Link::cut);
            turnedAway.forEach(Link::cut);
        }
    }

    private void acceptAll() {
        while (!closed) {
            try {
                serve(listener.accept());
            } catch (IOException | RuntimeException failure) {
                if (!closed) {
                    LOG.log(System.Logger.Level.WARNING, "Could not accept a connection: {0}", failure);
                    LockSupport.parkNanos(RETRY_NANOS);
                }
            }
        }
    }

    private void serve(Link link) {
        Optional<String> objection = isOwners ? link.whyNotTheOwner() : Optional.empty();
        Standing standing = objection.isPresent() ? barred(objection.get()) : admit(link);
        if (standing.refusal() != null) {
            turnAway(link);
        }
        Futures.whenDone(
                new Connection(link, standing, new Backlog(waitingBytes), parser, turnstile, dispatcher).serve(threads),
                () -> forget(link));
        if (closed) {
            link.cut();
        }
    }

    private static Standing barred(String objection) {
        return new Standing.Barred(new Refusal(
                Code.NOT_PERMITTED, "This process is not the owner's: " + objection + ". Use the agent socket."));
    }

    private synchronized Standing admit(Link link) {
        long ofItsProcess = admitted.stream()
                .filter(other -> other.processId() == link.processId())
                .count();
        if (admitted.size() >= MAX_CONNECTIONS || ofItsProcess >= MAX_FOR_EACH_PROCESS) {
            return new Standing.Surplus(isOwners, new Refusal(Code.BUSY, FULL));
        }
        admitted.add(link);
        return isOwners ? new Standing.Owner() : new Standing.Agent();
    }

    /** It gets a moment in which to ask, so that it hears why, and so that a stop still gets through. */
    private synchronized void turnAway(Link link) {
        turnedAway.add(link);
        if (turnedAway.size() > MAX_TURNED_AWAY) {
            turnedAway.removeFirst().endInput();
        }
        CompletableFuture.delayedExecutor(GRACE_MILLIS, TimeUnit.MILLISECONDS, Runnable::run)
                .execute(link::endInput);
        CompletableFuture.delayedExecutor(2 * GRACE_MILLIS, TimeUnit.MILLISECONDS, Runnable::run)
                .execute(link::cut);
    }

    private synchronized void forget(Link link) {
        admitted.remove(link);
        turnedAway.remove(link);
    }
}
