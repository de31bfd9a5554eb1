package dev.reins.app.aim;

import dev.reins.app.testing.RunningCore;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.calibration.vision.Turn;
import dev.reins.engine.testing.Eventually;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Minetest on a private seat: an OpenGL game that recentres the pointer. A mod of ours reports the true pose. */
public final class MinetestTrial implements PosedGame, AutoCloseable {
    private static final int WIDTH = 640;
    private static final int HEIGHT = 400;

    /** From its vertical 72 degrees. At those, and at 16:10, its sensitivity is in degrees a count. */
    public static final double FIELD_OF_VIEW =
            2 * Math.toDegrees(Math.atan(Math.tan(Math.toRadians(36)) * WIDTH / HEIGHT));

    private static final String REPORTER = """
            minetest.register_globalstep(function()
              for _, player in ipairs(minetest.get_connected_players()) do
                minetest.safe_file_write(minetest.get_worldpath() .. "/pose",
                  -math.deg(player:get_look_horizontal()) .. " " .. -math.deg(player:get_look_vertical()))
              end
            end)
            """;

    private final Path poseFile;
    private final RunningCore core;
    private final WireClient agent;

    public MinetestTrial(Path home, long seed, double degreesPerCount) throws IOException {
        Path world = home.resolve("world");
        poseFile = world.resolve("pose");
        Files.writeString(
                Files.createDirectories(world.resolve("worldmods/reporter")).resolve("init.lua"), REPORTER);
        Files.writeString(world.resolve("world.mt"), "gameid = minetest\n");
        Path config =
                Files.writeString(home.resolve("minetest.conf"), """
                screen_w = %d
                screen_h = %d
                fixed_map_seed = %d
                mouse_sensitivity = %s
                viewing_range = 40
                enable_sound = false
                """.formatted(WIDTH, HEIGHT, seed, degreesPerCount));
        List<String> command = List.of(
                "env",
                "HOME=" + home,
                "/usr/games/minetest",
                "--go",
                "--world",
                world.toString(),
                "--config",
                config.toString());
        core = RunningCore.playing(command, home, RunningCore.TRUSTING);
        agent = core.agent("miner");
        Eventually.holds("the player has joined", () -> Files.exists(poseFile));
        // The world appears block by block, and nothing tells when it is whole.
        agent.run("input", "wait", Map.of("duration_ms", 12_000));
    }

    @Override
    public WireClient agent() {
        return agent;
    }

    @Override
    public Turn pose() {
        // The client tells its server the pose ten times a second.
        agent.run("input", "wait", Map.of("duration_ms", 600));
        try {
            String[] angles = Files.readString(poseFile).split(" ", 2);
            return new Turn(Double.parseDouble(angles[0]), Double.parseDouble(angles[1]));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        core.close();
    }
}
