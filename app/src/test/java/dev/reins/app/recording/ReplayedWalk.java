package dev.reins.app.recording;

import static dev.reins.app.testing.Desk.args;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.range.RangeReport;
import dev.reins.app.range.RunningRange;
import dev.reins.app.testing.RunningCore;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.broker.Invocation;
import dev.reins.platform.testing.TestDisplay;
import java.util.Map;

/** Where a walk of about six metres through the practice range ended, and where its replay did. */
public record ReplayedWalk(RangeReport walked, RangeReport replayed) {
    static final double LEAST_METRES = 4;

    public static ReplayedWalk take(TestDisplay display, RunningCore core) {
        RangeReport walked = inANewRange(display, core, () -> walk(core.agent("walker")));
        String id = latest(core);
        return new ReplayedWalk(
                walked, inANewRange(display, core, () -> core.owner().run("recordings", "replay", args("id", id))));
    }

    public double metresApart() {
        return distance(walked, replayed);
    }

    static String latest(RunningCore core) {
        return core.owner()
                .run("recordings", "list", Map.of())
                .at("/recordings/0/id")
                .asString();
    }

    private static double distance(RangeReport one, RangeReport other) {
        return Math.hypot(one.x() - other.x(), one.z() - other.z());
    }

    private static void walk(WireClient agent) {
        agent.run("input", "move", args("direction", "forward", "duration_ms", 600));
        Invocation look = agent.invoke("input", "look", args("dx", 300, "dy", -40, "duration_ms", 500), 0);
        agent.run("input", "move", args("direction", "forward_left", "duration_ms", 900));
        agent.status(look.receipt().brokerInvocationId(), 20_000);
        agent.run("input", "look", args("dx", -450, "dy", 0, "duration_ms", 300));
        agent.run("input", "move", args("direction", "forward", "duration_ms", 500));
        agent.run("input", "click", Map.of());
    }

    /** Returns where the walk ended, which is at its shot. */
    private static RangeReport inANewRange(TestDisplay display, RunningCore core, Runnable walk) {
        try (RunningRange range = RunningRange.on(display, "--width", "320", "--height", "240")) {
            core.arm(range.window());
            RangeReport start = range.report();
            walk.run();
            RangeReport end = range.await("the shot is seen", report -> report.shots() == 1);
            assertThat(distance(start, end)).isGreaterThan(LEAST_METRES);
            core.owner().run("session", "disarm", Map.of());
            return end;
        }
    }
}
