package dev.reins.engine.broker;

import dev.reins.engine.action.Action;
import dev.reins.engine.action.Arguments;
import dev.reins.engine.action.Interruption;
import dev.reins.engine.action.Job;
import dev.reins.engine.action.Update;
import dev.reins.engine.caller.Caller;
import dev.reins.engine.catalogue.Catalogue;
import dev.reins.engine.catalogue.ListRequest;
import dev.reins.engine.catalogue.Listing;
import dev.reins.engine.journal.Happening;
import dev.reins.engine.journal.Journal;
import dev.reins.engine.json.Json;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Excerpt;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.settings.Capability;
import dev.reins.engine.time.Futures;
import dev.reins.engine.time.Time;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * The one door to every action. Its methods throw a {@link Refusal} for a call that is not admitted, and may block
 * for as long as an immediate action takes. Cancelling a future that they return ends the wait, and not the job.
 */
public final class Broker {
    /** Marks an action that is only plumbing, so that the journal has its refusals and nothing else. */
    public static final String UNLOGGED = "unlogged";

    private static final int MAX_ADDRESS_LENGTH = 128;
    private static final int MAX_JOURNALLED_LENGTH = 2000;
    private static final long CANCEL_WAIT_MILLIS = 250;

    private final HandOff handOff = new HandOff();
    private final Catalogue catalogue;
    private final Jobs jobs;
    private final Roster roster;
    private final Authoriser authoriser;
    private final Journal journal;
    private final Time time;
    private final Executor workers;

    public Broker(
            Catalogue catalogue,
            Jobs jobs,
            Roster roster,
            Authoriser authoriser,
            Journal journal,
            Time time,
            Executor workers) {
        this.catalogue = catalogue;
        this.jobs = jobs;
        this.roster = roster;
        this.authoriser = authoriser;
        this.journal = journal;
        this.time = time;
        this.workers = workers;
    }

    public CompletableFuture<Listing> enumerate(Caller caller, ListRequest request) {
        roster.note(caller);
        return catalogue.enumerate(caller, request);
    }

    /** Answers when the job has ended or the wait has run out. */
    public CompletableFuture<Invocation> invoke(
            Caller caller, String provider, String id, JsonNode args, long waitMillis) {
        return await(start(caller, provider, id, args), waitMillis);
    }

    /** As {@link #invoke}, for a caller in this process that follows the job itself. */
    public Job start(Caller caller, String provider, String id, JsonNode args) {
        return start(caller, provider, id, args, null, _ -> {});
    }

    /**
     * As {@link #start(Caller, String, String, JsonNode)}.
     *
     * @param revision of the listing that showed the action to the caller
     * @param lastCheck sees the job just before it begins, and cancels it by throwing an {@link Interruption}
     */
    public Job start(
            Caller caller,
            String provider,
            String id,
            JsonNode args,
            @Nullable String revision,
            Consumer<Job> lastCheck) {
        roster.note(caller);
        Job job = null;
        try {
            Action action = catalogue.resolve(caller, provider, id);
            Arguments arguments = action.read(args);
            catalogue.requireAsShown(action, revision);
            requireAvailable(action, caller);
            job = jobs.open(caller, action, arguments);
            if (isLogged(job)) {
                journal.add(
                        caller,
                        new Happening.Invoked(
                                caller.agent().label(), job.id(), provider, id, job.subgoal(), forJournal(job)));
            }
            if (action.contentSlot().isPresent()) {
                job.offer(handOff.latestOf(caller.agent())
                        .filter(previous -> authoriser.mayRead(caller, previous))
                        .map(Job::content)
                        .orElse(List.of()));
            }
            handOff.note(job);
            lastCheck.accept(job);
            begin(job);
        } catch (RuntimeException failure) {
            if (job != null && failure instanceof Interruption) {
                job.fail(failure);
            } else {
                throw refused(caller, job, provider, id, Refusal.from(failure));
            }
        }
        if (isLogged(job)) {
            journalEndOf(job);
        }
        return job;
    }

    public CompletableFuture<Invocation> status(Caller caller, long invocationId, long waitMillis) {
        return await(caller, jobs.get(caller, invocationId), waitMillis);
    }

    /** Takes effect at once. The answer waits a moment for the job's last word, even with no wait of its own. */
    public CompletableFuture<Invocation> cancel(Caller caller, long invocationId, long waitMillis) {
        Job job = jobs.get(caller, invocationId);
        job.cancel(job.caller().agent().equals(caller.agent()) ? "You cancelled it." : "The owner cancelled it.");
        return await(caller, job, Math.max(waitMillis, CANCEL_WAIT_MILLIS));
    }

    /** Whether this address is a stop that must not wait behind another request. */
    public boolean isStop(Caller caller, String provider, String id) {
        try {
            return catalogue.resolve(caller, provider, id).tags().contains(Action.URGENT);
        } catch (Refusal _) {
            return false;
        }
    }

    /** Cancels the jobs that were tied to a connection that has closed. */
    public void disconnected(long connection) {
        if (connection != Caller.DETACHED) {
            jobs.cancel(job -> job.caller().connection() == connection, "Its connection closed.");
        }
    }

    private void begin(Job job) {
        // A lock cancels the jobs that it finds, and may have come just before this one was opened.
        catalogue.requireNotLockedOut(job.action());
        List<Capability> toAskFor = authoriser.toAskFor(job);
        if (toAskFor.isEmpty()) {
            job.action().handler().start(job.arguments(), job);
        } else {
            Futures.then(
                    authoriser.ask(job, toAskFor).thenRunAsync(() -> beginAllowed(job), workers), _ -> {}, job::fail);
        }
    }

    /** Much can change while a person makes up their mind, so the checks run again. */
    private void beginAllowed(Job job) {
        job.endOnCancel();
        job.requireNotCancelled();
        authoriser.toAskFor(job);
        requireAvailable(job.action(), job.caller());
        job.progress("running", 0, 1);
        job.action().handler().start(job.arguments(), job);
    }

    private static void requireAvailable(Action action, Caller caller) {
        Optional<Refusal> obstacle = action.obstacleFor(caller);
        if (obstacle.isPresent()) {
            throw obstacle.get();
        }
    }

    private Refusal refused(Caller caller, @Nullable Job job, String provider, String id, Refusal refusal) {
        if (job != null) {
            job.fail(refusal);
        }
        journal.add(
                caller,
                new Happening.Refused(
                        caller.agent().label(),
                        job == null ? null : job.id(),
                        Excerpt.bare(provider, MAX_ADDRESS_LENGTH),
                        Excerpt.bare(id, MAX_ADDRESS_LENGTH),
                        refusal.code(),
                        refusal.getMessage()));
        return refusal;
    }

    /** The journal keeps a thousand entries for each agent, so it cannot keep whole pages of text. */
    private static JsonNode forJournal(Job job) {
        JsonNode args = job.arguments().shown();
        if (!job.action().tags().contains(Jobs.LARGE_RESULT)) {
            return args;
        }
        ObjectNode brief = Json.MAPPER.createObjectNode();
        args.forEachEntry((name, value) -> {
            String text = value.isString() ? value.stringValue() : value.toString();
            brief.set(
                    name,
                    text.length() > MAX_JOURNALLED_LENGTH
                            ? brief.stringNode(Excerpt.bare(text, MAX_JOURNALLED_LENGTH))
                            : value);
        });
        return brief;
    }

    private static boolean isLogged(Job job) {
        return !job.action().tags().contains(UNLOGGED);
    }

    private void journalEndOf(Job job) {
        AtomicBoolean written = new AtomicBoolean();
        Runnable write = () -> {
            Update update = job.update();
            if (update.isFinal() && !written.getAndSet(true)) {
                journal.add(job.caller(), ended(job.caller().agent().label(), job.id(), update));
            }
        };
        job.changes().listen(write);
        write.run();
    }

    private static Happening ended(String agent, long id, Update update) {
        return switch (update) {
            case Update.Failed(Update.Problem error) ->
                new Happening.Ended(agent, id, "failed", error.code(), error.message());
            case Update.Cancelled(String message) -> new Happening.Ended(agent, id, "cancelled", null, message);
            default -> new Happening.Ended(agent, id, "succeeded", null, null);
        };
    }

    /** Answers when the job has ended or the wait has run out. */
    public CompletableFuture<Invocation> await(Job job, long waitMillis) {
        return await(job.caller(), job, waitMillis);
    }

    private CompletableFuture<Invocation> await(Caller reader, Job job, long waitMillis) {
        return job.changes()
                .await(
                        time,
                        waitMillis,
                        () -> shownTo(reader, job),
                        invocation -> invocation.receipt().update().isFinal());
    }

    private Invocation shownTo(Caller reader, Job job) {
        Invocation invocation = Invocation.of(job);
        if (invocation.receipt().update() instanceof Update.Succeeded && !authoriser.mayRead(reader, job)) {
            throw new Refusal(
                    Code.PERMISSION_DENIED,
                    "Another program ran job " + job.id()
                            + " under your name, and its result is not for you. Invoke the action yourself.");
        }
        return invocation;
    }
}
