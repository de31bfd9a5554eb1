package dev.reins.app.launch;

import dev.reins.app.instance.Instance;
import dev.reins.app.wire.client.Receipts;
import dev.reins.app.wire.client.Requests;
import dev.reins.app.wire.client.WireClient;
import dev.reins.app.wire.server.Sockets;
import dev.reins.engine.catalogue.ListRequest;
import dev.reins.engine.executor.Hands;
import dev.reins.engine.json.Json;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.session.Reason;
import dev.reins.engine.time.Futures;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/**
 * Runs an agent's usual calls, and the stops, against an {@link Understudy}. The first real call and the first real
 * panic then find their classes loaded and their code compiled.
 */
final class Rehearsal {
    private static final System.Logger LOG = System.getLogger("dev.reins.launch");
    /** Java compiles a method after 200 calls. The tests, which start many engines, ask for fewer. */
    private static final int ROUNDS = Integer.getInteger("reins.rehearsals", 300);

    private static final Duration LONGEST = Duration.ofSeconds(2);
    private static final long WAIT_MILLIS = 1000;

    private Rehearsal() {}

    /** Completes when it is over, however it went. The caller holds the instance's lock. */
    static CompletableFuture<Void> begin(Instance instance) {
        return CompletableFuture.runAsync(
                        () -> run(instance.runtimeDirectory().resolve("warm.sock")),
                        task -> Thread.ofPlatform()
                                .daemon()
                                .name("reins-rehearsal")
                                .start(task))
                .exceptionally(failure -> {
                    LOG.log(System.Logger.Level.WARNING, "The first calls may be slow: {0}", failure.getMessage());
                    return null;
                });
    }

    static void run(Path socket) {
        long deadlineNanos = System.nanoTime() + LONGEST.toNanos();
        try (Understudy understudy = new Understudy();
                Sockets _ = Sockets.forAgentsAt(socket, understudy.services());
                WireClient agent = WireClient.connect(socket, "rehearsal")) {
            agent.call(Requests.enumerate(ListRequest.of("")));
            begin(agent, "move", Map.of("direction", "forward", "duration_ms", WAIT_MILLIS));
            agent.call(Requests.cancel(
                    begin(agent, "look", Map.of("dx", 9, "dy", 9, "duration_ms", WAIT_MILLIS)), WAIT_MILLIS));
            begin(agent, "click", Map.of("x", 9, "y", 9));
            int rounds = 0;
            do {
                playRound(agent, rounds++);
            } while (rounds < ROUNDS && System.nanoTime() - deadlineNanos < 0);
            agent.call(Requests.events(0, 0));
            hold(agent, "KeyW");
            Hands hands = understudy.engine().hands();
            hands.panic();
            Futures.await(hands.caughtUp(), LONGEST);

        } catch (Refusal refusal) {
            // A machine that is busy enough stalls the understudy too, which halts as any engine does.
            if (!refusal.getMessage().contains(Json.word(Reason.STALL))) {
                throw refusal;
            }
        }
    }

    private static void playRound(WireClient agent, int round) {
        long job = hold(agent, "Key" + (char) ('A' + round % 26));
        begin(agent, "press_key", Map.of("key", "Digit" + round % 10));
        agent.call(Requests.stateDump(false));
        agent.call(
                round % 2 == 0
                        ? Requests.cancel(job, 0)
                        : Requests.invoke("input", "release_all", Json.MAPPER.createObjectNode(), 0));
        agent.call(Requests.status(job, WAIT_MILLIS));
    }

    private static long hold(WireClient agent, String key) {
        return begin(agent, "hold_key", Map.of("key", key, "duration_ms", WAIT_MILLIS));
    }

    private static long begin(WireClient agent, String action, Map<String, ?> args) {
        return Receipts.numberOf(agent.call(Requests.invoke("input", action, args, 0)));
    }
}
