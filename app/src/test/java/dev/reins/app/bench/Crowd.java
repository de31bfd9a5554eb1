package dev.reins.app.bench;

import dev.reins.app.wire.client.WireClient;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Agents with plans that take turns to hold a key, each about once a second when there are 50. */
final class Crowd implements AutoCloseable {
    private static final List<String> SUBGOALS = List.of("scout", "close in", "restock");
    private static final String KEYS = "WASDERTYUI";
    private static final long PERIOD_MILLIS = 20;

    private final ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor();
    private final Future<?> playing;

    Crowd(int size, Function<String, WireClient> connect) {
        List<WireClient> agents = IntStream.range(0, size)
                .mapToObj(i -> connect.apply("agent-" + i))
                .toList();
        agents.forEach(
                agent -> agent.run("input", "set_plan", Map.of("goal", "Clear the range", "subgoals", SUBGOALS)));
        AtomicInteger turns = new AtomicInteger();
        Runnable act = () -> {
            int turn = turns.getAndIncrement();
            String key = "Key" + KEYS.charAt(turn % KEYS.length());
            String subgoal = SUBGOALS.get(turn / size % SUBGOALS.size());
            agents.get(turn % size)
                    .invoke("input", "hold_key", Map.of("key", key, "duration_ms", 300, "subgoal", subgoal), 0);
        };
        playing = clock.scheduleWithFixedDelay(act, 0, PERIOD_MILLIS, TimeUnit.MILLISECONDS);
    }

    @Override
    public void close() {
        boolean hadStopped = playing.isDone();
        clock.close();
        if (hadStopped) {
            throw new IllegalStateException("The crowd stopped playing", playing.exceptionNow());
        }
    }
}
