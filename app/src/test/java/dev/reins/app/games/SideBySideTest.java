package dev.reins.app.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.reins.app.testing.Doom;
import dev.reins.app.testing.RunningCore;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.input.Key;
import dev.reins.engine.testing.Eventually;
import dev.reins.engine.time.Futures;
import dev.reins.platform.testing.Seen;
import dev.reins.platform.testing.TestDisplay;
import dev.reins.platform.testing.Witness;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class SideBySideTest {
    private static final double COUNTS_PER_TURN = 8192;

    @TempDir
    Path home;

    @Test
    void doomIsCalibratedAndPlayedWhileTheSupervisorTypes() throws IOException {
        Path profiles = Files.createDirectories(home.resolve("cfg/reins/profiles"));
        List<String> doom =
                Doom.command(home, "-longtics", "-record", home.resolve("game").toString());
        Files.writeString(profiles.resolve("doom.toml"), Arcade.profileText(doom, "window_title = \"Crispy Doom\""));
        try (TestDisplay display = TestDisplay.start();
                Witness supervisor = new Witness(display);
                Arcade arcade = Arcade.in(home, display.environment(), Arcade.SETTINGS, "--launch", "doom")) {
            supervisor.focus(supervisor.openWindow("Editor", new Rect(0, 0, 600, 400)));
            WireClient agent = arcade.core().agent("marine");
            Eventually.holds(
                    "Doom has the mouse",
                    () -> agent.run("screen", "observe", Map.of())
                            .get("pointer_captured")
                            .asBoolean());
            // The level's opening wipe reads no input.
            agent.run("input", "wait", Map.of("duration_ms", 2000));

            CompletableFuture<JsonNode> played = CompletableFuture.supplyAsync(() -> {
                JsonNode figures = agent.run("calibration", "run", Map.of());
                agent.run("input", "turn", Map.of("yaw", 90));
                agent.run("input", "move", Map.of("direction", "forward", "duration_ms", 500));
                return figures;
            });
            int taps = 0;
            for (; !Futures.await(played, Duration.ofMillis(100)); taps++) {
                // In Doom, Space uses, Control fires, and the arrow walks back.
                supervisor.person().tap(Key.SPACE, Key.CONTROL_RIGHT, Key.ARROW_DOWN);
                supervisor.person().moveBy(3, 0);
            }

            assertThat(played.join().get("counts_per_turn").asDouble()).isCloseTo(COUNTS_PER_TURN, within(82.0));
            assertThat(arcade.core().log()).doesNotContain("paused");
            assertThat(supervisor.events(Seen.Kind.RAW_KEY_DOWN))
                    .hasSize(3 * taps)
                    .isNotEmpty();
            agent.invoke("input", "hold_key", Map.of("key", "KeyQ", "duration_ms", 30_000), 0);
            Eventually.passes(() -> assertThat(arcade.running()).isEmpty());
        }
        List<Doom.Tic> tics = Doom.ticsOf(home.resolve("game.lmp"));
        assertThat(tics).anyMatch(tic -> tic.forward() > 0).allMatch(tic -> tic.buttons() == 0 && tic.forward() >= 0);
        assertThat(Math.IEEEremainder(
                        tics.stream().mapToDouble(Doom.Tic::degreesRight).sum(), 360))
                .isCloseTo(90, within(3.0));
    }

    @Test
    void twoInstancesEachHaveTheirOwnSeatAndTheirOwnPanic() throws IOException {
        List<String> game = StagedGame.command("open:Game:300", "await:" + home.resolve("never"));
        try (RunningCore first = RunningCore.playing(game, home, RunningCore.TRUSTING);
                Witness firstSeat = new Witness(first.seatAddress())) {
            ProcessBuilder serve = first.reins("serve", "--instance", "two", "--");
            serve.command().addAll(game);
            Path log = home.resolve("two.log");
            Process second =
                    serve.redirectErrorStream(true).redirectOutput(log.toFile()).start();
            try {
                Eventually.passes(() -> assertThat(log).content().contains("serving agents"));
                WireClient other = WireClient.connect(home.resolve("run/reins-two/agent.sock"), "other");
                first.agent("one").invoke("input", "hold_key", Map.of("key", "KeyW", "duration_ms", 30_000), 0);
                other.invoke("input", "hold_key", Map.of("key", "KeyS", "duration_ms", 30_000), 0);
                firstSeat.awaitDown(Key.KEY_W);
                Eventually.passes(() ->
                        assertThat(other.state().findValuesAsString("input")).containsExactly("KeyS"));

                other.run("session", "panic", Map.of());

                assertThat(other.state().at("/session/state").asString()).isEqualTo("halted");
                assertThat(first.session()).isEqualTo("armed");
                assertThat(firstSeat.down()).containsExactly(Key.KEY_W);
                other.close();
            } finally {
                second.destroy();
                second.onExit().join();
            }
        }
    }
}
