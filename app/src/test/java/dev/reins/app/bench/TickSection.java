package dev.reins.app.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.reins.app.launch.ScratchEngine;
import dev.reins.app.testing.Desk;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.trace.Trace;
import dev.reins.platform.testing.TestDisplay;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** One tick with eight actions running, at its usual pace, so that the processor's caches cool between two. */
final class TickSection implements Section {
    private static final Duration WARM_UP = Duration.ofSeconds(18);
    private static final Duration WATCH = Duration.ofSeconds(10);
    private static final int LONGEST_HOLD_MILLIS = 30_000;

    @Override
    public String name() {
        return "tick";
    }

    @Override
    public void run(Report report, Path scratch) throws InterruptedException {
        try (ScratchEngine blank = new ScratchEngine(scratch);
                WireClient agent = WireClient.connect(blank.socket(), "bench")) {
            beginEightActions(agent);
            Thread.sleep(WARM_UP);
            Trace.Reader trace = blank.engine().trace().reader();
            long before = bytesAllocatedByTicks();
            Thread.sleep(WATCH);
            long allocated = bytesAllocatedByTicks() - before;
            Ticks ticks = new Ticks();
            trace.drain(ticks);
            report.row("The engine's part of a tick, on a seat with no display", ticks.tookMicros)
                    .unit("µs")
                    .p99AtMost(10);
            report.row("Allocated in all those ticks", Samples.of((double) allocated))
                    .unit("bytes")
                    .worstAtMost(0);
        }
        Desk desk = new Desk(TestDisplay.start(), scratch);
        try (desk) {
            desk.witness.capturePointer(desk.game);
            beginEightActions(desk.agent);
            Thread.sleep(WARM_UP.plus(WATCH));
        }
        Ticks ticks = Ticks.recordedBy(desk.core, (int) WATCH.toSeconds());
        report.row("A whole tick of reins serve, with the X calls", ticks.tookMillis)
                .medianAtMost(0.15);
        report.row("Its lateness", ticks.lateMillis);
    }

    private static void beginEightActions(WireClient agent) {
        for (String key : List.of("ShiftLeft", "Space", "KeyE", "KeyQ", "Digit1")) {
            begin(agent, "hold_key", "key", key);
        }
        begin(agent, "move", "direction", "forward");
        begin(agent, "move", "direction", "left");
        begin(agent, "look", "dx", 20_000, "dy", 3000);
    }

    private static void begin(WireClient agent, String action, Object... arguments) {
        agent.invoke("input", action, Desk.args(arguments).put("duration_ms", LONGEST_HOLD_MILLIS), 0);
    }

    private static long bytesAllocatedByTicks() {
        long[] ids = Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().equals("reins-tick"))
                .mapToLong(Thread::threadId)
                .toArray();
        assertThat(ids).as("tick threads").hasSize(1);
        return ManagementFactory.getPlatformMXBean(ThreadMXBean.class).getThreadAllocatedBytes(ids[0]);
    }
}
