package dev.reins.app.aim;

import dev.reins.app.testing.Doom;
import dev.reins.app.testing.RunningCore;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.testing.Eventually;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** Crispy Doom on a private seat, judged by the demo that it records. A press of Space ends each stretch of that. */
public final class DoomTrial implements AutoCloseable {
    /** By Doom's source, for its 4:3 picture. */
    public static final double FIELD_OF_VIEW = 90;

    private static final int USE_BUTTON = 2;

    private final Path recording;
    private final RunningCore core;
    private final WireClient agent;

    /** {@code settings} are lines for Crispy Doom's own configuration. */
    public DoomTrial(Path home, int level, int sensitivity, String... settings) throws IOException {
        recording = home.resolve("aim.lmp");
        var command = new ArrayList<>(
                Doom.command(home, "-longtics", "-record", home.resolve("aim").toString()));
        command.set(command.indexOf("-warp") + 2, Integer.toString(level));
        Files.write(home.resolve("doom.cfg"), List.of("mouse_sensitivity " + sensitivity), StandardOpenOption.APPEND);
        Files.write(home.resolve("crispy.cfg"), List.of(settings), StandardOpenOption.APPEND);
        core = RunningCore.playing(command, home, RunningCore.TRUSTING);
        agent = core.agent("marine");
        Eventually.holds(
                "Doom has the mouse",
                () -> agent.run("screen", "observe", Map.of())
                        .get("pointer_captured")
                        .asBoolean());
        // The level's opening wipe reads no input.
        agent.run("input", "wait", Map.of("duration_ms", 2000));
    }

    /** By Doom's source. */
    public static double countsPerTurn(int sensitivity) {
        return 81_920.0 / (sensitivity + 5);
    }

    public Calibrated calibrate() {
        Calibrated calibrated = Calibrated.by(agent);
        endStretch();
        return calibrated;
    }

    public void turn(double yaw) {
        agent.run("input", "turn", Map.of("yaw", yaw));
        endStretch();
    }

    /** Looks at a column of the picture, and returns the degrees to the right that this should take. */
    public double lookAt(double shareAcross) {
        JsonNode seen = agent.run("screen", "observe", Map.of());
        agent.run(
                "input", "look_at", Map.of("x", shareAcross * seen.get("width").asInt() - 0.5, "y", 200));
        endStretch();
        return Math.toDegrees(Math.atan((2 * shareAcross - 1) * Math.tan(Math.toRadians(FIELD_OF_VIEW / 2))));
    }

    public WireClient agent() {
        return agent;
    }

    /** Ends the game, and returns the degrees that each calibration, turn and look turned it to the right. */
    public List<Double> finish() throws IOException {
        var turns = new ArrayList<Double>();
        agent.invoke("input", "hold_key", Map.of("key", "KeyQ", "duration_ms", 30_000), 0);
        core.awaitSession("halted: target_gone");
        double degrees = 0;
        boolean wasUsing = false;
        for (Doom.Tic tic : Doom.ticsOf(recording)) {
            boolean using = (tic.buttons() & USE_BUTTON) != 0;
            if (using && !wasUsing) {
                turns.add(degrees);
                degrees = 0;
            }
            wasUsing = using;
            degrees += tic.degreesRight();
        }
        return turns;
    }

    private void endStretch() {
        agent.run("input", "hold_key", Map.of("key", "Space", "duration_ms", 200));
    }

    @Override
    public void close() {
        core.close();
    }
}
