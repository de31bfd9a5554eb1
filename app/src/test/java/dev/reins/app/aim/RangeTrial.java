package dev.reins.app.aim;

import dev.reins.app.range.RangeReport;
import dev.reins.app.range.RunningRange;
import dev.reins.app.range.scene.Vec;
import dev.reins.app.testing.RunningCore;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.calibration.vision.Turn;
import dev.reins.engine.testing.Eventually;
import java.nio.file.Path;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** The range on a private seat, aimed through the socket and judged by its own report. */
public final class RangeTrial implements AutoCloseable {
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

    public WireClient agent() {
        return agent;
    }

    public RangeReport truth() {
        return RangeReport.read(reportFile).orElseThrow();
    }

    public JsonNode calibrate() {
        return agent.run("calibration", "run", Map.of());
    }

    public JsonNode input(String id, Map<String, ?> args) {
        return agent.run("input", id, args);
    }

    public Turn pose() {
        RangeReport truth = truth();
        return new Turn(truth.yaw(), truth.pitch());
    }

    /** Turns, and returns the degrees by which it missed. */
    public double missOfTurn(double yaw, double pitch) {
        Turn wanted = pose().plus(new Turn(yaw, pitch));
        input("turn", Map.of("yaw", yaw, "pitch", pitch));
        return missOf(wanted);
    }

    public double missOf(Turn wanted) {
        return pose().minus(wanted).shortest().size();
    }

    /** Observes, and returns the pose that would put this pixel of the image under the crosshair. */
    public Turn observeWayTo(double x, double y, double fieldOfView) {
        JsonNode seen = agent.run("screen", "observe", Map.of());
        double halfWidth = seen.get("width").asDouble() / 2;
        Turn pose = pose();
        Vec way = Vec.toward(pose.yaw(), pose.pitch())
                .times(halfWidth / Math.tan(Math.toRadians(fieldOfView / 2)))
                .plus(Vec.toward(pose.yaw() + 90, 0).times(x + 0.5 - halfWidth))
                .plus(Vec.toward(pose.yaw(), pose.pitch() + 90)
                        .times(seen.get("height").asDouble() / 2 - y - 0.5));
        return new Turn(way.yaw(), way.pitch());
    }

    @Override
    public void close() {
        core.close();
    }
}
