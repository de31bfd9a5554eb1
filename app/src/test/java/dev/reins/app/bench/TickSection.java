package dev.reins.app.bench;

import dev.reins.app.launch.EightActions;
import dev.reins.app.launch.ScratchEngine;
import dev.reins.app.testing.Desk;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.trace.Trace;
import dev.reins.platform.testing.TestDisplay;
import java.nio.file.Path;
import java.time.Duration;

/** One tick with eight actions running, at its usual pace, so that the processor's caches cool between two. */
final class TickSection implements Section {
    private static final Duration WARM_UP = Duration.ofSeconds(18);
    private static final Duration WATCH = Duration.ofSeconds(10);

    @Override
    public String name() {
        return "tick";
    }

    @Override
    public void run(Report report, Path scratch) throws InterruptedException {
        try (ScratchEngine blank = new ScratchEngine(scratch);
                WireClient agent = WireClient.connect(blank.socket(), "bench")) {
            EightActions.begin(agent);
            Thread.sleep(WARM_UP);
            Trace.Reader trace = blank.engine().trace().reader();
            long before = EightActions.bytesAllocatedByTicks();
            Thread.sleep(WATCH);
            long allocated = EightActions.bytesAllocatedByTicks() - before;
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
            EightActions.begin(desk.agent);
            Thread.sleep(WARM_UP.plus(WATCH));
        }
        Ticks ticks = Ticks.recordedBy(desk.core, (int) WATCH.toSeconds());
        report.row("A whole tick of reins serve, with the X calls", ticks.tookMillis)
                .medianAtMost(0.15);
        report.row("Its lateness", ticks.lateMillis);
    }
}
