package dev.reins.app.aim;

import dev.reins.app.range.scene.Vec;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.calibration.vision.Turn;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** A game that tells where its camera truly points, and an agent that plays it. */
public interface PosedGame {
    WireClient agent();

    Turn pose();

    default JsonNode input(String id, Map<String, ?> args) {
        return agent().run("input", id, args);
    }

    /** Turns, and returns the degrees by which it missed. */
    default double missOfTurn(double yaw, double pitch) {
        Turn wanted = pose().plus(new Turn(yaw, pitch));
        input("turn", Map.of("yaw", yaw, "pitch", pitch));
        return missOf(wanted);
    }

    default double missOf(Turn wanted) {
        return pose().minus(wanted).shortest().size();
    }

    /** Observes, and returns the pose that would put this pixel of the image under the crosshair. */
    default Turn observeWayTo(double x, double y, double fieldOfView) {
        JsonNode seen = agent().run("screen", "observe", Map.of());
        double halfWidth = seen.get("width").asDouble() / 2;
        Turn pose = pose();
        Vec way = Vec.toward(pose.yaw(), pose.pitch())
                .times(halfWidth / Math.tan(Math.toRadians(fieldOfView / 2)))
                .plus(Vec.toward(pose.yaw() + 90, 0).times(x + 0.5 - halfWidth))
                .plus(Vec.toward(pose.yaw(), pose.pitch() + 90)
                        .times(seen.get("height").asDouble() / 2 - y - 0.5));
        return new Turn(way.yaw(), way.pitch());
    }
}
