package dev.reins.app.aim;

import dev.reins.app.range.RangeReport;
import dev.reins.app.range.RunningRange;
import dev.reins.app.testing.RunningCore;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.calibration.vision.Turn;
import dev.reins.engine.testing.Eventually;
import java.nio.file.Path;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** The range on a private seat, aimed through the socket and judged by its own report. */
public final class RangeTrial implements PosedGame, AutoCloseable {
    private final Path reportFile;
    private final RunningCore core;
    private final WireClient agent;

    public RangeTrial(Path home, String settings, String... options) {
        reportFile = home.resolve("range.json");
        core = RunningCore.playing(RunningRange.command(reportFile, options), home, settings);
        agent = core.agent("marksman");
        Eventually.holds(
                "the range has the mouse",
                () -> RangeReport.read(reportFile).filter(RangeReport::captured).isPresent());
    }

    public RunningCore core() {
        return core;
    }

    @Override
    public WireClient agent() {
        return agent;
    }

    public RangeReport truth() {
        return RangeReport.read(reportFile).orElseThrow();
    }

    public JsonNode calibrate() {
        return agent.run("calibration", "run", Map.of());
    }

    @Override
    public Turn pose() {
        RangeReport truth = truth();
        return new Turn(truth.yaw(), truth.pitch());
    }

    @Override
    public void close() {
        core.close();
    }
}
