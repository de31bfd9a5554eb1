package dev.reins.app.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.reins.app.range.RangeReport;
import dev.reins.app.range.RunningRange;
import dev.reins.app.testing.Finished;
import dev.reins.app.testing.RunningCore;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.input.Button;
import dev.reins.engine.input.Key;
import dev.reins.engine.seat.DisplayAddress;
import dev.reins.engine.testing.Eventually;
import dev.reins.platform.Platform;
import dev.reins.platform.testing.Seen;
import dev.reins.platform.testing.TestDisplay;
import dev.reins.platform.testing.Witness;
import dev.reins.platform.window.GameWindow;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VisibleSeatTest {
    private static final String SMALL = "[seat]\nwidth = 800\nheight = 600\n";

    @TempDir
    Path home;

    @Test
    void xephyrTakesTheAgentsInputAndCountsTheSupervisorsAsAPersons() throws IOException {
        try (TestDisplay display = TestDisplay.start();
                Witness supervisor = new Witness(display);
                Arcade arcade =
                        Arcade.in(home, display.environment(), Arcade.SETTINGS + SMALL + "server = \"xephyr\"")) {
            supervisor.person().moveTo(1200, 700);
            playsTheRange(arcade);
            assertThat(supervisor.events(Seen.Kind.RAW_KEY_DOWN)).isEmpty();

            supervisor.person().moveTo(300, 300);
            arcade.core().awaitSession("paused: human_input");
            arcade.core().resume();
            supervisor.person().tap(Key.KEY_J);
            arcade.core().awaitSession("paused: human_input");
        }
    }

    @Test
    void onWaylandTheSeatIsARootfulXwaylandAndTheDesktopsOwnIsRefused() throws IOException {
        try (Weston weston = Weston.headless(home);
                GameWindow rootless = Platform.current()
                        .openGameWindow(DisplayAddress.named(weston.rootlessDisplay()), "A game", 300, 200);
                Arcade arcade = Arcade.in(
                        home, weston.environment(), Arcade.SETTINGS + SMALL, "--display", weston.rootlessDisplay())) {
            assertThatThrownBy(() -> arcade.core().arm(rootless.id()))
                    .hasMessageContainingAll("Xwayland", "private seat");
            assertThatThrownBy(() ->
                            arcade.owner("launches", "run", Map.of("command", List.of("true"), "seat", "desktop")))
                    .hasMessageContaining("private seat");

            playsTheRange(arcade);

            assertThat(ProcessHandle.of(arcade.core().pid()).orElseThrow().children())
                    .anyMatch(child -> child.info().command().orElse("").endsWith("/Xwayland"));
        }
    }

    @Test
    void theDoctorKnowsAWaylandDesktopThatHasNoXWindows() throws Exception {
        try (Weston weston = Weston.headless(home)) {
            Map<String, String> environment = Map.of(
                    "DISPLAY", weston.rootlessDisplay(),
                    "XDG_CONFIG_HOME", home.toString(),
                    "XDG_DATA_HOME", home.toString(),
                    "XDG_RUNTIME_DIR", home.toString());

            assertThat(Finished.run(RunningCore.reins(environment, "doctor"), "")
                            .out())
                    .containsPattern("desktop +note .*Xwayland");
        }
    }

    @Test
    void theSupervisorsKeysInARootfulXwaylandPauseAndPanic() throws IOException {
        try (TestDisplay display = TestDisplay.start();
                Witness supervisor = new Witness(display);
                Weston weston = Weston.on(display, home);
                Arcade arcade = Arcade.in(home, weston.environment(), Arcade.SETTINGS + SMALL)) {
            supervisor.person().moveTo(1200, 790);
            playsTheRange(arcade);

            supervisor.person().moveTo(300, 300);
            supervisor.person().tap(Button.LEFT);
            arcade.core().awaitSession("paused: human_input");
            arcade.core().resume();
            supervisor.person().tap(Key.KEY_J);
            arcade.core().awaitSession("paused: human_input");
            supervisor.person().tap(Key.PAUSE);
            arcade.core().awaitSession("halted: panic");
        }
    }

    private void playsTheRange(Arcade arcade) {
        Path file = home.resolve("range.json");
        arcade.profile("range", RunningRange.command(file, "--width", "640", "--height", "360"), "");
        arcade.launch("range");
        Eventually.holds(
                "the range has the mouse",
                () -> RangeReport.read(file).filter(RangeReport::captured).isPresent());
        RangeReport before = RangeReport.read(file).orElseThrow();
        WireClient agent = arcade.core().agent("player");

        agent.run("input", "look", Map.of("dx", 400, "dy", 0, "duration_ms", 100));
        agent.run("input", "hold_key", Map.of("key", "KeyB", "duration_ms", 100));

        Eventually.passes(() -> {
            RangeReport now = RangeReport.read(file).orElseThrow();
            assertThat(now.shopOpen()).isTrue();
            assertThat(now.yaw() - before.yaw()).isCloseTo(400 * now.degreesPerCount(), within(0.01));
        });
        assertThat(agent.run("screen", "observe", Map.of()).get("width").asInt())
                .isEqualTo(640);
        assertThat(arcade.core().session()).isEqualTo("armed");
    }
}
