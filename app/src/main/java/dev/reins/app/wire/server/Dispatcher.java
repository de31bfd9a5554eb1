package dev.reins.app.wire.server;

import dev.reins.engine.action.Job;
import dev.reins.engine.action.Secret;
import dev.reins.engine.action.Update;
import dev.reins.engine.broker.Broker;
import dev.reins.engine.broker.Invocation;
import dev.reins.engine.caller.AgentId;
import dev.reins.engine.caller.Caller;
import dev.reins.engine.catalogue.ListRequest;
import dev.reins.engine.seat.WindowInfo;
import dev.reins.engine.time.Futures;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Hands requests to the engine. A refusal is a reply like any other, and cancelling a reply ends its wait. */
record Dispatcher(Services services) {
    private record Welcome(AgentId name, boolean owner, boolean detached, int protocol) {}

    private record WindowList(List<WindowInfo> windows) {}

    private static final int PROTOCOL = 1;

    /** @param lastCheck sees an invoked job just before it begins, and can throw an Interruption to cancel it */
    CompletableFuture<Reply> dispatch(Caller caller, Request request, Consumer<Job> lastCheck) {
        Broker broker = services.broker();
        try {
            if (request instanceof Request.Status
                    || request instanceof Request.Windows
                    || request instanceof Request.ReadEvents) {
                services.lock().requireUnlocked();
            }
            if (request instanceof Request.ReadEvents) {
                services.members().requireGoodStanding(caller);
            }
            return switch (request) {
                case Request.Hello _ -> now(new Reply.Answer(welcome(caller)));
                case Request.Enumerate(ListRequest listing) -> later(broker.enumerate(caller, listing));
                case Request.Invoke(String provider, String id, JsonNode args, long waitMillis, String revision) ->
                    later(broker.await(broker.start(caller, provider, id, args, revision, lastCheck), waitMillis));
                case Request.Status(long id, long waitMillis) -> later(broker.status(caller, id, waitMillis));
                case Request.Cancel(long id, long waitMillis) ->
                    later(broker.cancel(caller, id, waitMillis).thenApply(this::withNoResultIfLocked));
                case Request.Windows() ->
                    now(new Reply.Answer(new WindowList(services.inspector().windows(caller))));
                case Request.StateDump(boolean history) ->
                    now(new Reply.State(services.inspector().state(caller, history)));
                case Request.ReadEvents(long after, long waitMillis) ->
                    later(services.events().after(caller, after, waitMillis));
            };
        } catch (RuntimeException failure) {
            return now(Reply.to(failure));
        }
    }

    /** Whether it must take effect as soon as it is read. */
    boolean isUrgent(Caller caller, Request request) {
        return request instanceof Request.Cancel
                || (request instanceof Request.Invoke invoke
                        && services.broker().isStop(caller, invoke.provider(), invoke.id()));
    }

    /** A program that happens to have a member's name is not that member. */
    AgentId unclaimed(String program) {
        return AgentId.named(services.members().isReserved(program) ? "(no token) " + program : program);
    }

    Caller admit(Caller claimed, @Nullable Secret token) {
        return services.members().admit(claimed, token == null ? null : token.reveal());
    }

    void disconnected(long connection) {
        services.broker().disconnected(connection);
    }

    private Invocation withNoResultIfLocked(Invocation cancelled) {
        if (cancelled.receipt().update() instanceof Update.Succeeded) {
            services.lock().requireUnlocked();
        }
        return cancelled;
    }

    private Welcome welcome(Caller caller) {
        services.events().welcome(caller);
        return new Welcome(caller.agent(), caller.isOwner(), caller.connection() == Caller.DETACHED, PROTOCOL);
    }

    private static CompletableFuture<Reply> now(Reply reply) {
        return CompletableFuture.completedFuture(reply);
    }

    private static CompletableFuture<Reply> later(CompletableFuture<?> answer) {
        CompletableFuture<Reply> reply =
                answer.handle((value, failure) -> failure == null ? new Reply.Answer(value) : Reply.to(failure));
        if (!reply.isDone()) {
            Futures.whenDone(reply, () -> answer.cancel(false));
        }
        return reply;
    }
}
