package dev.reins.engine.action;

import dev.reins.engine.caller.Caller;
import dev.reins.engine.json.Json;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.settings.Capability;
import dev.reins.engine.time.Futures;
import dev.reins.engine.time.Signal;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** One invocation. Any thread may use it; the first ending is the one that counts. */
public final class Job {
    /** The result of an action that returns nothing. */
    public static final Object DONE = Map.of();

    private final long id;
    private final Caller caller;
    private final Action action;
    private final Arguments arguments;
    private final List<Capability> capabilities;
    private final AtomicReference<Update> update = new AtomicReference<>(new Update.Accepted());
    private final Signal changes = new Signal();
    private final CompletableFuture<Void> gone = new CompletableFuture<>();
    private final AtomicReference<@Nullable String> cancelledBecause = new AtomicReference<>();
    private volatile List<Content> offered = List.of();
    private volatile Consumer<String> stop = this::endCancelled;

    public Job(long id, Caller caller, Action action, Arguments arguments) {
        this.id = id;
        this.caller = caller;
        this.action = action;
        this.arguments = arguments;
        capabilities = action.capabilitiesFor(caller, arguments);
    }

    public long id() {
        return id;
    }

    public Caller caller() {
        return caller;
    }

    public Action action() {
        return action;
    }

    public Arguments arguments() {
        return arguments;
    }

    public List<Capability> capabilities() {
        return capabilities;
    }

    /** Whether releasing its caller's input has to end it. */
    public boolean sendsInput() {
        return capabilities.contains(Capability.INPUT) || action.tags().contains(Action.SENDS_INPUT);
    }

    public @Nullable String subgoal() {
        return action.subgoalOf(arguments);
    }

    public Update update() {
        return Objects.requireNonNull(update.get());
    }

    /** Raised whenever {@link #update} has changed. */
    public Signal changes() {
        return changes;
    }

    /** Completes when the job has ended and nothing of it is left, as a pressed button can be. */
    public CompletableFuture<Void> gone() {
        return gone;
    }

    /** What its result carries for the next step; nothing unless it has succeeded. */
    public List<Content> content() {
        return update() instanceof Update.Succeeded(Update.Output output)
                ? action.contentOf(output.value())
                : List.of();
    }

    /** Hands it the previous step's content, if its action takes any. */
    public void offer(List<Content> content) {
        offered = action.contentSlot().isPresent() ? content : List.of();
    }

    /** The content that was handed off, if the call asked for that, and otherwise this parameter's text. */
    public Optional<String> textFrom(Param<String> param) {
        return action.contentSlot()
                .filter(slot -> arguments.find(slot.param()).isPresent())
                .map(slot -> slot.take(offered).text())
                .or(() -> arguments.find(param));
    }

    public String requireTextFrom(Param<String> param) {
        return textFrom(param)
                .orElseThrow(() -> new Refusal(
                        Code.INVALID_ARGUMENTS,
                        "Give %1$s, or resource to take the previous action's content. Example: {\"%1$s\":\"text\"}"
                                .formatted(param.name())));
    }

    public void progress(String phase, long completed, long total) {
        advance(new Update.Progress(phase, completed, total));
    }

    /** Ends the job with a result, which is a record or {@link #DONE}. */
    public void succeed(Object value) {
        succeedAndLinger(value);
        gone.complete(null);
    }

    /** Succeeds, but can still be cancelled, until it is ended a second time. */
    public void succeedAndLinger(Object value) {
        JsonNode result = Json.MAPPER.valueToTree(value);
        advance(new Update.Succeeded(new Update.Output(
                result, action.contentOf(result).stream().map(Content::address).toList())));
    }

    /** Ends the job as cancelled for an {@link Interruption}, and otherwise as failed. */
    public void fail(Throwable failure) {
        switch (failure) {
            case Interruption _ -> endCancelled(String.valueOf(failure.getMessage()));
            case CancellationException _ -> endCancelled("It was called off.");
            default -> end(new Update.Failed(Update.Problem.of(Refusal.from(failure))));
        }
    }

    /** Ends the job as the future does. */
    public void follow(CompletableFuture<?> work) {
        Futures.then(work, this::succeed, this::fail);
    }

    /** Asks the job to stop. {@code why} is a sentence for its caller. */
    public void cancel(String why) {
        if (cancelledBecause.compareAndSet(null, why)) {
            stop.accept(why);
        }
    }

    /** Throws an {@link Interruption} if the job was asked to stop. */
    public void requireNotCancelled() {
        String why = cancelledBecause.get();
        if (why != null) {
            throw new Interruption(why);
        }
    }

    /**
     * Says how the work at hand is stopped, in place of simply ending the job. The function must see to it that the
     * job ends, and may be called twice. It is called at once if the job was already asked to stop.
     */
    public void onCancel(Consumer<String> stopper) {
        stop = stopper;
        String why = cancelledBecause.get();
        if (why != null) {
            stopper.accept(why);
        }
    }

    /** Goes back to ending the job as soon as it is asked to stop. */
    public void endOnCancel() {
        onCancel(this::endCancelled);
    }

    private void endCancelled(String why) {
        end(new Update.Cancelled(why));
    }

    private void end(Update last) {
        advance(last);
        gone.complete(null);
    }

    private void advance(Update next) {
        Update before = update.getAndUpdate(current -> current.isFinal() ? current : next);
        if (!before.isFinal()) {
            changes.raise();
        }
    }
}
