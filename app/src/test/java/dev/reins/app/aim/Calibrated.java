package dev.reins.app.aim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.action.Update;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** A calibration's figures, with the seconds until its full turn was closed and until it had ended. */
public record Calibrated(JsonNode figures, double circleSeconds, double wholeSeconds) {
    public static Calibrated by(WireClient agent) {
        long began = System.nanoTime();
        long job = agent.invoke("calibration", "run", Map.of(), 0).receipt().brokerInvocationId();
        double circleSeconds = Double.NaN;
        while (true) {
            Update update = agent.status(job, 100).receipt().update();
            double seconds = (System.nanoTime() - began) / 1e9;
            assertThat(seconds).as("seconds of calibrating").isLessThan(100);
            if (update.isFinal()) {
                assertThat(update).isInstanceOf(Update.Succeeded.class);
                return new Calibrated(agent.run("calibration", "read", Map.of()), circleSeconds, seconds);
            }
            if (Double.isNaN(circleSeconds)
                    && update instanceof Update.Progress progress
                    && progress.phase().equals("speeds")) {
                circleSeconds = seconds;
            }
        }
    }

    public double countsPerTurn() {
        return figures.get("counts_per_turn").asDouble();
    }

    public double fieldOfView() {
        return figures.get("fov_degrees").asDouble();
    }
}
