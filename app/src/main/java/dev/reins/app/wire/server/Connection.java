package dev.reins.app.wire.server;

import dev.reins.app.command.Harmless;
import dev.reins.app.wire.LineReader;
import dev.reins.app.wire.transport.Link;
import dev.reins.engine.action.Interruption;
import dev.reins.engine.action.Job;
import dev.reins.engine.action.Secret;
import dev.reins.engine.caller.AgentId;
import dev.reins.engine.caller.Caller;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * Serves one client with two threads that take turns. The one that reads a request answers it, so no hand-over lies
 * on the way to a key press. Meanwhile the other reads on, so a stop or a hang-up is seen whatever the first waits for.
 */
final class Connection {
    static final int MAX_REQUEST_BYTES = 1 << 20;

    private static final System.Logger LOG = System.getLogger(Connection.class.getName());
    private static final AtomicLong LAST_ID = new AtomicLong(Caller.DETACHED);
    private static final Backlog.Entry TOO_LARGE = refusal(
            Code.REQUEST_TOO_LARGE, "A request can be " + MAX_REQUEST_BYTES + " bytes at most. Send less at a time.");
    private static final Backlog.Entry TOO_MANY = refusal(
            Code.BUSY,
            "Too many requests are waiting on this connection; " + Backlog.MAX_WAITING
                    + " may, of 2 MiB together. Read the answers before you send more.");

    private final long id = LAST_ID.incrementAndGet();
    private final Link link;
    private final Standing standing;
    private final Dispatcher dispatcher;
    private final PacedParser parser;
    private final Turnstile turnstile;
    private final LineReader lines;
    private final Backlog backlog;
    private final ReentrantLock reading = new ReentrantLock();
    private final AtomicInteger threads = new AtomicInteger(2);
    private final CompletableFuture<Void> closed = new CompletableFuture<>();

    // The reader's.
    private Caller caller;
    private boolean hasAsked;
    private boolean inputEnded;

    private volatile boolean hungUp;
    private volatile boolean waitAbandoned;
    private volatile @Nullable CompletableFuture<Reply> awaited;

    Connection(
            Link link,
            Standing standing,
            Backlog backlog,
            PacedParser parser,
            Turnstile turnstile,
            Dispatcher dispatcher) {
        this.turnstile = turnstile;
        this.backlog = backlog;
        this.parser = parser;
        this.link = link;
        this.standing = standing;
        this.dispatcher = dispatcher;
        lines = new LineReader(link.input(), MAX_REQUEST_BYTES);
        String executable = link.executable().orElse("unknown");
        String program = Harmless.line(String.valueOf(Path.of(executable).getFileName()));
        caller = new Caller(
                standing.isOwner() ? AgentId.OWNER : dispatcher.unclaimed(program), executable, Caller.DETACHED);
    }

    /** Completes when the connection is over. */
    CompletableFuture<Void> serve(Executor executor) {
        executor.execute(this::takeTurns);
        executor.execute(this::takeTurns);
        return closed;
    }

    private void takeTurns() {
        try {
            while (readUntilItIsMyTurn()) {
                answerAll();
            }
        } catch (RuntimeException | InterruptedException fault) {
            LOG.log(System.Logger.Level.ERROR, "A connection failed", fault);
            link.cut();
        } finally {
            if (threads.decrementAndGet() == 0) {
                close();
            }
        }
    }

    private boolean readUntilItIsMyTurn() {
        reading.lock();
        try {
            while (!inputEnded) {
                Backlog.Entry entry = read();
                if (entry == null) {
                    inputEnded = true;
                    seeOff();
                } else if (backlog.add(entry)) {
                    return true;
                }
            }
            return false;
        } finally {
            reading.unlock();
        }
    }

    /** Null at the end of the input. */
    private Backlog.@Nullable Entry read() {
        try {
            if (backlog.isAbandoned()) {
                link.cut();
            }
            backlog.awaitRoom();
            byte[] line = lines.next();
            while (line != null && isBlank(line)) {
                line = lines.next();
            }
            hasAsked |= line != null;
            return line == null ? null : entryFor(line);
        } catch (LineReader.TooLong _) {
            return TOO_LARGE;
        } catch (Refusal refusal) {
            return Backlog.Entry.of(Reply.to(refusal));
        } catch (IOException | InterruptedException _) {
            link.cut();
            return null;
        }
    }

    private Backlog.Entry entryFor(byte[] line) {
        if (standing instanceof Standing.Barred(Refusal refusal)) {
            throw refusal;
        }
        Request request = parser.parse(line);
        if (dispatcher.isUrgent(caller, request)) {
            return overtake(Stop.of(caller, request));
        }
        if (standing instanceof Standing.Surplus(boolean _, Refusal refusal) && !(request instanceof Request.Hello)) {
            throw refusal;
        }
        if (backlog.isFull()) {
            return TOO_MANY;
        }
        if (request instanceof Request.Hello(String name, Secret token, boolean detach)) {
            AgentId agent = name == null || caller.isOwner() ? caller.agent() : AgentId.named(name);
            caller = dispatcher.admit(new Caller(agent, caller.executable(), detach ? Caller.DETACHED : id), token);
        }
        Caller from = caller;
        // One that must wait is kept as it came, since its tree can take many times the memory.
        return backlog.isIdle()
                ? new Backlog.Entry(() -> start(from, request), line.length, null)
                : new Backlog.Entry(() -> start(from, parser.parse(line)), line.length, null);
    }

    private Backlog.Entry overtake(Stop stop) {
        backlog.announce(stop);
        CompletableFuture<Reply> reply = dispatcher.dispatch(stop.caller(), stop.request(), _ -> {});
        if (reply.getNow(null) instanceof Reply.Refused refused) {
            backlog.retractLastStop();
            return Backlog.Entry.of(refused);
        }
        return new Backlog.Entry(() -> reply, 0, stop);
    }

    private CompletableFuture<Reply> start(Caller from, Request request) {
        if (waitAbandoned || (hungUp && from.connection() == id)) {
            return CompletableFuture.failedFuture(new CancellationException());
        }
        AtomicReference<@Nullable Job> begun = new AtomicReference<>();
        CompletableFuture<Reply> reply = dispatcher.dispatch(from, request, job -> {
            Stop stop = backlog.stopFor(job);
            if (stop != null) {
                throw new Interruption(stop.why() + " Nothing of it was delivered.");
            }
            begun.set(job);
        });
        Job job = begun.get();
        Stop late = job == null ? null : backlog.stopFor(job);
        if (late != null) {
            // It ran while the job was beginning, and may have missed it.
            dispatcher.dispatch(late.caller(), late.request(), _ -> {}).cancel(false);
        }
        return reply;
    }

    private void answerAll() throws InterruptedException {
        for (Backlog.Entry entry = backlog.next(); entry != null; entry = backlog.next()) {
            Turnstile.Turn turn = turnstile.awaitTurn();
            CompletableFuture<Reply> reply = entry.start().get();
            if (!reply.isDone()) {
                turn.end();
            }
            awaited = reply;
            if (hungUp) {
                reply.cancel(false);
            }
            try {
                write(reply.join());
            } catch (CancellationException _) {
                // What was to follow a wait must not run early because nobody is left to wait.
                waitAbandoned = true;
            }
            turn.end();
            awaited = null;
        }
        if (backlog.isFinished()) {
            link.cut();
        }
    }

    private void write(Reply reply) {
        try {
            link.write(reply.line());
        } catch (IOException _) {
            // The reader goes on to the end of what has arrived, which may hold a stop.
            link.cut();
            hangUp();
        }
    }

    /** A client that has only finished sending still gets its answers. */
    private void seeOff() {
        backlog.end();
        Refusal refusal = standing.refusal();
        if (!hasAsked && refusal != null) {
            write(Reply.to(refusal));
        }
        if (!backlog.isFinished()) {
            link.awaitHangUp();
        }
        hangUp();
    }

    private void hangUp() {
        hungUp = true;
        dispatcher.disconnected(id);
        CompletableFuture<Reply> reply = awaited;
        if (reply != null) {
            reply.cancel(false);
        }
    }

    private void close() {
        try (link) {
            // Again, for a job that was beginning when the client hung up.
            dispatcher.disconnected(id);
        } catch (IOException failure) {
            LOG.log(System.Logger.Level.DEBUG, "A connection did not close cleanly", failure);
        } finally {
            backlog.discard();
            closed.complete(null);
        }
    }

    private static boolean isBlank(byte[] line) {
        for (byte character : line) {
            if (character != ' ' && character != '\t' && character != '\r') {
                return false;
            }
        }
        return true;
    }

    private static Backlog.Entry refusal(Code code, String message) {
        return Backlog.Entry.of(Reply.to(new Refusal(code, message)));
    }
}
