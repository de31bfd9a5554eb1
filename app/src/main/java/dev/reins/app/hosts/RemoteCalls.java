package dev.reins.app.hosts;

import dev.reins.app.store.config.HostAddress;
import dev.reins.app.wire.client.Receipts;
import dev.reins.app.wire.client.Requests;
import dev.reins.app.wire.client.Unreachable;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.action.Interruption;
import dev.reins.engine.action.Job;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Carries requests to a host, each on a connection of its own so that none waits behind another. */
record RemoteCalls(HostAddress host, Executor workers) {
    private static final System.Logger LOG = System.getLogger("dev.reins.hosts");

    /** Makes the job follow the host's own, and cancels that with it. */
    void invoke(Job job, ObjectNode request) {
        inBackground(job, client -> {
            JsonNode answer = client.call(request);
            long remote = Receipts.numberOf(answer);
            if (remote != 0) {
                job.onCancel(why -> {
                    send(
                            Requests.cancel(remote, 0),
                            failure -> LOG.log(
                                    System.Logger.Level.WARNING,
                                    "{0} did not take a cancel: {1}",
                                    host.name(),
                                    failure));
                    job.fail(new Interruption(why));
                });
                while (Receipts.isRunning(answer) && !job.update().isFinal()) {
                    JsonNode update = Receipts.updateOf(answer);
                    job.progress(
                            update.path("phase").asString("running on " + host.name()),
                            update.path("completed").asLong(0),
                            update.path("total").asLong(1));
                    answer = client.call(Requests.status(remote, 1000));
                }
            }
            return outcomeOf(answer);
        });
    }

    void ask(Job job, ObjectNode request) {
        inBackground(job, client -> client.call(request));
    }

    /** For a stop, whose answer nobody waits for. */
    void send(ObjectNode request, Consumer<String> onFailure) {
        workers.execute(() -> {
            try (WireClient client = WireClient.connect(host.socket())) {
                client.call(request);
            } catch (Unreachable | Refusal failure) {
                onFailure.accept(String.valueOf(failure.getMessage()));
            }
        });
    }

    private void inBackground(Job job, Function<WireClient, JsonNode> work) {
        job.follow(CompletableFuture.supplyAsync(
                () -> {
                    try (WireClient client = WireClient.connect(host.socket())) {
                        job.requireNotCancelled();
                        return work.apply(client);
                    } catch (Unreachable away) {
                        throw new Refusal(
                                Code.ACTION_UNAVAILABLE, "The host " + host.name() + " is away. " + away.getMessage());
                    }
                },
                workers));
    }

    /** An immediate action may come back with no job, and then the answer itself is the result. */
    private static JsonNode outcomeOf(JsonNode answer) {
        JsonNode update = Receipts.updateOf(answer);
        if (Receipts.isIn("failed", answer)) {
            throw WireClient.refusalOf(update.path("error"));
        }
        if (Receipts.isIn("cancelled", answer)) {
            throw new Interruption(update.path("message").asString("The host cancelled it."));
        }
        return Receipts.valueOf(answer).isMissingNode() ? answer : Receipts.valueOf(answer);
    }
}
