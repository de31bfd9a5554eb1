package dev.reins.app.windows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.reins.app.instance.Instance;
import dev.reins.app.testing.Finished;
import dev.reins.app.testing.RunningCore;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.input.Key;
import dev.reins.engine.seat.Seat;
import dev.reins.engine.seat.WindowInfo;
import dev.reins.engine.testing.Eventually;
import dev.reins.platform.Platform;
import dev.reins.platform.seat.Unarmable;
import dev.reins.platform.windows.WindowsWitness;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The unpacked zip, in a path with spaces and brackets, used through {@code reins.cmd} alone. */
class ZipIT {
    @TempDir
    Path home;

    private final WindowsWitness witness = WindowsWitness.afresh();
    private final List<Process> started = new ArrayList<>();

    @AfterEach
    void stop() throws IOException {
        List<ProcessHandle> family = started.stream()
                .flatMap(process -> Stream.concat(process.descendants(), Stream.of(process.toHandle())))
                .toList();
        family.forEach(ProcessHandle::destroyForcibly);
        family.forEach(process -> process.onExit().join());
        System.out.print(Files.readString(home.resolve("reins.log"), StandardCharsets.ISO_8859_1));
        witness.clear();
    }

    @Test
    void itServesArmsHoldsAndPanics() throws Exception {
        long game = witness.openGame(new Rect(100, 50, 640, 360));
        Path settings = Files.writeString(home.resolve("config.toml"), RunningCore.TRUSTING);
        start("serve", "--owner-socket", "--config", settings.toString());
        Eventually.holds("it serves", () -> Files.exists(instance().agentSocket()));

        assertSucceeds(run("actions", "invoke", "session", "arm", "window=" + game, "--owner", "--wait"));
        assertSucceeds(run("actions", "invoke", "input", "hold_key", "key=KeyW", "duration_ms=30000"));
        Eventually.passes(() -> assertThat(witness.down()).containsExactly(Key.KEY_W));

        assertSucceeds(run("panic"));

        Eventually.passes(() -> assertThat(witness.down()).isEmpty());
        Finished refused = run("actions", "invoke", "input", "press_key", "key=KeyW", "--wait");
        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.out() + refused.err()).contains("not_armed", "panic");
        assertSucceeds(run("mcp", "--selftest"));
        assertThat(home.resolve("Local/reins-cache/actions.jsa")).isNotEmptyFile();
    }

    @Test
    @Tag("long")
    void theDemoIsWon() throws Exception {
        start("demo", "--unattended");

        assertThat(started.getFirst().waitFor()).isZero();
        assertThat(home.resolve("reins.log")).content().containsPattern("Course won .* nothing bought");
    }

    @Test
    void theDemoOpensTheConsoleAndArmsTheRangeOnTheDesktop() throws Exception {
        start("demo");

        Platform platform = Platform.current();
        try (Seat seat = platform.openSeat(platform.currentDisplay().orElseThrow())) {
            for (String title : List.of("Reins", "range")) {
                Eventually.passes(() -> assertThat(seat.desktop().windows())
                        .anyMatch(window -> window.title().contains(title)));
            }
            try (WireClient onlooker =
                    WireClient.connect(Instance.of("demo", folders()).agentSocket())) {
                // By now a prompt may have paused the session, or a machine this busy have stalled it.
                Eventually.passes(() -> assertThat(
                                onlooker.state().at("/session/target/title").asString(""))
                        .isEqualTo("Reins practice range"));
                assertThat(onlooker.state().at("/session/reason").asString(""))
                        .isNotIn("panic", "guardian_lost", "budget", "target_gone", "fault");
            }
            assertThat(seat.desktop().windows())
                    .extracting(window -> seat.desktop().whyNotArm(window.window()))
                    .containsExactlyInAnyOrder(Optional.of(Unarmable.OWN_WINDOW), Optional.empty());

            // The console is captured once the range no longer covers it.
            WindowInfo console = seat.desktop().windows().stream()
                    .filter(window -> window.title().equals("Reins"))
                    .findFirst()
                    .orElseThrow();
            seat.desktop().windows().stream()
                    .filter(window -> window.pid() != console.pid())
                    .forEach(range -> ProcessHandle.of(range.pid()).ifPresent(ProcessHandle::destroyForcibly));
            Eventually.passes(() -> assertThatCode(() -> assertThat(Arrays.stream(seat.frames()
                                            .capture(console.window())
                                            .pixels())
                                    .distinct()
                                    .count())
                            .as("colours in the console")
                            .isGreaterThan(100))
                    .doesNotThrowAnyException());
        }
    }

    private static void assertSucceeds(Finished command) {
        assertThat(command.status()).as("%s%s", command.out(), command.err()).isZero();
    }

    private void start(String... arguments) throws IOException {
        Path log = home.resolve("reins.log");
        started.add(reins(arguments)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start());
    }

    private Finished run(String... arguments) throws IOException, InterruptedException {
        return Finished.run(reins(arguments), "");
    }

    /** Started as the MCP line says. */
    private ProcessBuilder reins(String... arguments) {
        ProcessBuilder builder = new ProcessBuilder(
                "cmd",
                "/d",
                "/c",
                "call",
                Path.of(System.getProperty("reins.unpacked"), "reins.cmd").toString());
        builder.command().addAll(List.of(arguments));
        builder.environment().putAll(folders());
        builder.environment()
                .computeIfPresent("JAVA_TOOL_OPTIONS", (_, options) -> options.replaceFirst("\"-Djna.*", ""));
        return builder;
    }

    private Map<String, String> folders() {
        return Map.of(
                "APPDATA",
                home.resolve("Roaming").toString(),
                "LOCALAPPDATA",
                home.resolve("Local").toString());
    }

    private Instance instance() {
        return Instance.of(null, folders());
    }
}
