package dev.reins.app.launch;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.reins.app.testing.Desk;
import dev.reins.app.wire.client.WireClient;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.stream.LongStream;

/** A busy tick's work: five held keys, two moves and a look, for half a minute. */
public final class EightActions {
    private static final int MILLIS = 30_000;

    private EightActions() {}

    public static void begin(WireClient agent) {
        for (String key : List.of("ShiftLeft", "Space", "KeyE", "KeyQ", "Digit1")) {
            begin(agent, "hold_key", "key", key);
        }
        begin(agent, "move", "direction", "forward");
        begin(agent, "move", "direction", "left");
        begin(agent, "look", "dx", 20_000, "dy", 3000);
    }

    /** By all the tick threads of this process. */
    public static long bytesAllocatedByTicks() {
        long[] ids = Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().equals("reins-tick"))
                .mapToLong(Thread::threadId)
                .toArray();
        assertThat(ids).as("tick threads").isNotEmpty();
        return LongStream.of(
                        ManagementFactory.getPlatformMXBean(ThreadMXBean.class).getThreadAllocatedBytes(ids))
                .sum();
    }

    private static void begin(WireClient agent, String action, Object... arguments) {
        agent.invoke("input", action, Desk.args(arguments).put("duration_ms", MILLIS), 0);
    }
}
