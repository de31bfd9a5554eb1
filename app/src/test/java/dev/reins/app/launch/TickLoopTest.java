package dev.reins.app.launch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.testing.Eventually;
import dev.reins.engine.trace.Trace;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TickLoopTest {
    private static final int TICKS = 100;

    @Test
    void ticksWithEightActionsRunningAllocateNothing(@TempDir Path directory) {
        try (ScratchEngine blank = new ScratchEngine(directory);
                WireClient agent = WireClient.connect(blank.socket(), "agent")) {
            EightActions.begin(agent);
            // The first ticks load classes, and that allocates.
            Eventually.passes(() -> {
                long before = EightActions.bytesAllocatedByTicks();
                awaitTicks(blank.engine().trace().reader());
                assertThat(EightActions.bytesAllocatedByTicks()).isEqualTo(before);
            });
        }
    }

    private static void awaitTicks(Trace.Reader trace) {
        AtomicInteger ticks = new AtomicInteger();
        Eventually.holds(TICKS + " busy ticks have run", () -> {
            trace.drain((kind, _, _, _, _) -> ticks.addAndGet(kind == Trace.Kind.TICK ? 1 : 0));
            return ticks.get() >= TICKS;
        });
    }
}
