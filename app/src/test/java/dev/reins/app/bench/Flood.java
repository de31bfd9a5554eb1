package dev.reins.app.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.wire.client.Requests;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.catalogue.ListRequest;
import dev.reins.engine.json.Json;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Stream;

/**
 * Agents that each call again as soon as they are answered, in a process apart from whoever measures. They read, list,
 * give the tick work and are refused. They press nothing, which would use up the budget that all agents share.
 */
final class Flood implements AutoCloseable {
    private final Process process;

    /** Returns once every agent has had an answer. */
    Flood(Path socket, int agents) throws IOException {
        process = JavaProcess.of(Flood.class, socket.toString(), Integer.toString(agents))
                .start();
        assertThat(process.inputReader().readLine()).isEqualTo("flooding");
    }

    /** How many answers they have had so far. */
    long answers() throws IOException {
        process.outputWriter().write("\n");
        process.outputWriter().flush();
        return Long.parseLong(process.inputReader().readLine());
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }

    public static void main(String[] arguments) throws Exception {
        List<byte[]> requests = Stream.of(
                        Requests.stateDump(false),
                        Requests.invoke("input", "release_key", Map.of("key", "KeyF"), 0),
                        Requests.enumerate(ListRequest.of("key")),
                        Requests.invoke("input", "hold_key", Map.of("key", "NoSuchKey"), 0))
                .map(Json.MAPPER::writeValueAsBytes)
                .toList();
        int agents = Integer.parseInt(arguments[1]);
        CountDownLatch connected = new CountDownLatch(agents);
        LongAdder answers = new LongAdder();
        for (int i = 0; i < agents; i++) {
            String name = "flooder-" + i;
            Thread.ofPlatform().daemon().start(() -> {
                WireClient agent = WireClient.connect(Path.of(arguments[0]), name);
                connected.countDown();
                while (true) {
                    for (byte[] request : requests) {
                        agent.sendLine(request);
                        Objects.requireNonNull(agent.receiveLine());
                        answers.increment();
                    }
                }
            });
        }
        connected.await();
        System.out.println("flooding");
        while (System.in.read() >= 0) {
            System.out.println(answers.sum());
        }
    }
}
