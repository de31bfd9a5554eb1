package dev.reins.app.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.reins.app.testing.Kill;
import dev.reins.app.wire.client.Rows;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.input.Key;
import dev.reins.engine.json.Json;
import dev.reins.engine.testing.Eventually;
import dev.reins.platform.testing.TestDisplay;
import dev.reins.platform.testing.Witness;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class LaunchTest {
    private static final String INSPECT = "inspect@session-diagnostics";
    private static final String CONFIGURE = "configure@session-diagnostics";
    private static final Map<String, Object> HOLD_W = Map.of("key", "KeyW", "duration_ms", 30_000);

    private static TestDisplay display;
    private static Witness desktop;
    private static Arcade arcade;
    private static WireClient agent;

    @BeforeAll
    static void start(@TempDir Path home) {
        display = TestDisplay.start();
        desktop = new Witness(display);
        desktop.openWindow("The supervisor's editor", new Rect(700, 0, 500, 500));
        arcade = Arcade.in(home, display.environment(), Arcade.SETTINGS);
        agent = arcade.core().agent("player");
        for (String name : List.of("one", "two", "three")) {
            arcade.profile(name, StagedGame.command("open:" + name + ":300", arcade.await("never")), "");
        }
    }

    @AfterEach
    void clear() {
        arcade.endAll();
    }

    @AfterAll
    static void stop() {
        arcade.close();
        desktop.close();
        display.close();
    }

    @Test
    void theOwnersLaunchArmsAndEndingItReturnsToTheDesktop() {
        JsonNode launch = arcade.launch("one");
        JsonNode tie = arcade.provenance().get(0);
        ProcessHandle game = ProcessHandle.of(tie.get("pid").asLong()).orElseThrow();

        assertThat(arcade.core().session()).isEqualTo("armed");
        assertThat(launch.toString()).doesNotContain("pid");
        assertThat(tie.get("id")).isEqualTo(launch.at("/adopted_window/id"));
        assertThat(game.info().command().orElseThrow()).endsWith("java");
        assertThat(tie.get("start_time").asLong())
                .isCloseTo(game.info().startInstant().orElseThrow().toEpochMilli(), within(1000L));
        assertThat(agent.state().get("chrome").has("native_window_provenance")).isFalse();
        assertThat(listedWindows()).contains("\"one\"").doesNotContain("editor");

        arcade.end(launch);

        assertThat(Kill.isRunning(game.pid())).isFalse();
        assertThat(arcade.core().session()).isEqualTo("idle");
        assertThat(arcade.seatFolders()).isEmpty();
        assertThat(listedWindows()).contains("editor");
    }

    @Test
    void anAgentsLaunchLeavesTheArmedGameAloneAndIsBounded() throws IOException {
        JsonNode owners = arcade.launch("one");
        try (Witness seat = new Witness(arcade.core().seatAddress())) {
            agent.invoke("input", "hold_key", HOLD_W, 0);
            seat.awaitDown(Key.KEY_W);

            JsonNode agents = agent.run("applications", "two", Map.of()).get("launch");
            agent.run("applications", "three", Map.of());

            assertThat(agents.get("armed").asBoolean()).isFalse();
            assertThat(seat.down()).containsExactly(Key.KEY_W);
            arcade.awaitTarget("one");
            arcade.profile("four", List.of("true"), "");
            assertThatThrownBy(() -> agent.run("applications", "four", Map.of()))
                    .hasMessageContaining("2 games");
            assertThatThrownBy(() -> agent.run("applications", "one", Map.of())).hasMessageContaining("already");
            for (String id : List.of("end", "arm", "run")) {
                assertThatThrownBy(() -> agent.run("launches", id, Map.of("id", owners.get("id"))))
                        .hasMessageContaining("You have no action");
            }

            arcade.owner("launches", "arm", Map.of("id", agents.at("/adopted_window/id")));
            arcade.awaitTarget("two");
            seat.awaitDown();
        }
    }

    @Test
    void aWrappersSplashAndAModeChangeAreFollowedAndTheEndedGameIsClearedAway() throws IOException {
        List<String> splash = StagedGame.command("open:Splash:100", arcade.await("loaded"));
        List<String> game = StagedGame.command(
                "open:Windowed:300", arcade.await("mode"), "close:Windowed", "open:Full:600", arcade.await("quit"));
        // The script ends at once, and leaves both programs to an orphan.
        String script = "(" + quoted(splash) + "; " + quoted(game) + ") &";
        arcade.profile("staged", List.of("sh", "-c", script), "");
        arcade.owner("profiles", "save", Map.of("name", "full", "text", "window_title = \"Windowed\""));

        JsonNode first = arcade.launch("staged").at("/adopted_window/id");
        arcade.cue("loaded");
        arcade.awaitTarget("Windowed");
        arcade.core().awaitSession("armed");
        assertThat(arcade.provenance().at("/0/id")).isNotEqualTo(first);
        try (Witness seat = new Witness(arcade.core().seatAddress())) {
            agent.invoke("input", "hold_key", HOLD_W, 0);
            seat.awaitDown(Key.KEY_W);
            arcade.cue("mode");
            arcade.awaitTarget("Full");
            arcade.core().awaitSession("armed");
            assertThat(seat.down()).isEmpty();
            agent.invoke("input", "hold_key", HOLD_W, 0);
            seat.awaitDown(Key.KEY_W);
        }
        arcade.cue("quit");

        Eventually.passes(() -> assertThat(arcade.running()).isEmpty());
        assertThat(arcade.core().session()).isEqualTo("halted: target_gone");
        assertThat(arcade.seatFolders()).isEmpty();
        assertThat(listedWindows()).contains("editor");
    }

    @Test
    void onTheDesktopOnlyTheGamesOwnWindowWithTheProfilesTitleIsAdopted() {
        long namesake = desktop.openWindow("Quest: a walkthrough", new Rect(0, 300, 690, 490));
        arcade.profile(
                "quest",
                StagedGame.command("open:Launcher:600", "open:Quest:300", arcade.await("never")),
                "window_title = \"quest\"");

        JsonNode launch =
                arcade.owner("applications", "quest", Map.of("seat", "desktop")).get("launch");
        long pid = arcade.provenance().at("/0/pid").asLong();

        assertThat(launch.at("/adopted_window/title").asString()).isEqualTo("Quest");
        assertThat(desktop.focused())
                .isEqualTo(launch.at("/adopted_window/window").asLong());
        assertThatThrownBy(() -> agent.run("applications", "two", Map.of("seat", "desktop")))
                .hasMessageContaining("would take its focus");
        arcade.end(launch);
        assertThat(Kill.isRunning(pid)).isFalse();
        desktop.closeWindow(namesake);
    }

    @Test
    void aLaunchThatFailsSaysWhyAndLeavesNothing() {
        List<String> stray = new ArrayList<>(List.of("env"));
        display.environment().forEach((name, value) -> stray.add(name + "=" + value));
        stray.addAll(StagedGame.command("open:Stray:300", arcade.await("never")));

        assertThatThrownBy(() -> run(List.of("no-such-game"))).hasMessageContaining("no program no-such-game");
        assertThatThrownBy(() -> run(List.of("sh", "-c", "exit 3", ""))).hasMessageContaining("status 3");
        assertThatThrownBy(() -> run(List.of("true"))).hasMessageContainingAll("Steam", "opens elsewhere");
        assertThatThrownBy(() -> run(stray)).hasMessageContaining("elsewhere: on the desktop");

        assertThat(arcade.seatFolders()).isEmpty();
        assertThat(arcade.running()).isEmpty();
    }

    @Test
    void aPanicCallsOffALaunchThatWouldHaveArmed() {
        arcade.core().owner().invoke("launches", "run", Map.of("command", List.of("sleep", "300")), 0);
        assertThat(arcade.running()).hasSize(1);

        agent.run("session", "panic", Map.of());

        Eventually.passes(() -> assertThat(arcade.running()).isEmpty());
        assertThat(arcade.core().session()).isEqualTo("idle");
    }

    @Test
    void aProfileIsAnActionForAsLongAsItsFileHasACommand() throws IOException {
        Path file = arcade.core().instance().profilesDirectory().resolve("typed.toml");

        Files.writeString(file, "command = [\"game\", \"--password=hunter2\"]");
        Eventually.passes(() -> assertThat(Rows.all(agent).toString()).contains("Launch typed"));
        assertThat(Rows.all(agent).toString()).doesNotContain("hunter2");

        Files.writeString(file, "window_title = \"Typed\"");
        assertThatThrownBy(() -> agent.run("applications", "typed", Map.of())).hasMessageContaining("no action");
    }

    @Test
    void diagnosticsSwitchesAddDetailAndTheHistoryIsBounded() {
        assertThat(diagnose(INSPECT, Map.of()).path("tick_timing").isObject()).isFalse();
        diagnose(CONFIGURE, Map.of("launch_timing", true, "window_events", true, "tick_timing", true));
        arcade.launch("one");
        agent.run("input", "hold_key", Map.of("key", "KeyW", "duration_ms", 100));

        JsonNode seen = diagnose(INSPECT, Map.of("app_id", "one"));
        JsonNode history = seen.get("launch_history");
        assertThat(history.findValuesAsString("app_id")).containsOnly("one");
        assertThat(history.get(history.size() - 1).findValuesAsString("event"))
                .containsExactly("asked", "seat_ready", "process_started", "window", "window_adopted", "armed");
        assertThat(seen.at("/tick_timing/ticks").asInt()).isPositive();
        Eventually.passes(() -> assertThat(arcade.core().log()).contains("one: window_adopted at"));

        diagnose(CONFIGURE, Map.of("launch_timing", false, "window_events", false, "tick_timing", false));
        for (int i = 0; i < Diagnostics.MAX_LAUNCHES; i++) {
            assertThatThrownBy(() ->
                            arcade.owner("launches", "run", Map.of("command", List.of("false"), "seat", "desktop")))
                    .hasMessageContaining("status 1");
        }
        seen = diagnose(INSPECT, Map.of());
        assertThat(seen.get("launch_history").findValuesAsString("app_id"))
                .hasSize(64)
                .containsOnly("false");
        assertThat(seen.get("launches_evicted").asInt()).isPositive();
        assertThat(arcade.core().log()).doesNotContain("false: asked");
        assertThatThrownBy(() -> agent.run("session-diagnostics", INSPECT, Map.of()))
                .hasMessageContaining("no action");
    }

    private static JsonNode diagnose(String id, Map<String, ?> args) {
        return arcade.owner("session-diagnostics", id, args);
    }

    private static void run(List<String> command) {
        arcade.owner("launches", "run", Map.of("command", command));
    }

    private static String listedWindows() {
        return arcade.core()
                .owner()
                .call(Json.MAPPER.createObjectNode().put("op", "windows"))
                .toString();
    }

    private static String quoted(List<String> command) {
        return command.stream().map(word -> "'" + word + "'").collect(Collectors.joining(" "));
    }
}
