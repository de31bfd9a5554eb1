package dev.reins.app.bench;

import dev.reins.app.wire.client.WireClient;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;

/** An agent that plays as a model does: once a second it walks and turns, and twice a second it observes. */
final class Player {
    private static final long HALF_A_SECOND = 500_000_000;

    private final WireClient agent;
    private int moves;

    Player(WireClient agent) {
        this.agent = agent;
    }

    void play(int seconds) {
        long began = System.nanoTime();
        for (int half = 0; half < 2 * seconds; half++) {
            agent.run("screen", "observe", Map.of());
            if (half % 2 == 0) {
                // There and back, so that it stays among the same sights.
                String direction = moves++ % 2 == 0 ? "forward" : "back";
                agent.invoke("input", "move", Map.of("direction", direction, "duration_ms", 800), 0);
                agent.invoke("input", "look", Map.of("dx", 300, "dy", 0, "duration_ms", 600), 0);
            }
            LockSupport.parkNanos(began + (half + 1) * HALF_A_SECOND - System.nanoTime());
        }
    }
}
