package dev.reins.app.seat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reins.app.testing.Doom;
import dev.reins.app.testing.Kill;
import dev.reins.engine.input.Key;
import dev.reins.engine.seat.DisplayAddress;
import dev.reins.engine.seat.Seat;
import dev.reins.engine.seat.SeatException;
import dev.reins.engine.seat.SeatProbe.Focus;
import dev.reins.engine.testing.Eventually;
import dev.reins.platform.Platform;
import dev.reins.platform.x11.XConnection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PrivateSeatTest {
    @TempDir
    Path runtime;

    @TempDir
    Path files;

    @Test
    void theGameIsFoundFocusedAndSeenToCaptureThePointer() throws IOException {
        try (PrivateSeat display = PrivateSeat.start(runtime);
                Seat seat = Platform.current().openSeat(display.address())) {
            assertThat(seat.probe().pointerCaptured()).isFalse();
            Process doom = display.launch(Doom.command(files)).first();

            Eventually.passes(() -> assertThat(seat.desktop().windows()).anySatisfy(window -> {
                assertThat(window.title()).contains("Crispy Doom");
                assertThat(seat.desktop().processOf(window.window())).isEqualTo(doom.pid());
                assertThat(seat.probe().focusOf(window.window())).isEqualTo(Focus.HELD);
            }));
            Eventually.holds("Doom has captured the pointer", seat.probe()::pointerCaptured);
            seat.sink().press(Key.ESCAPE);
            seat.sink().flush();
            Eventually.holds(
                    "its menu has freed the pointer", () -> !seat.probe().pointerCaptured());
        }
    }

    @Test
    void theDisplayOpensOnlyToItsCookieAndNotOnTheNetwork() throws IOException {
        try (PrivateSeat display = PrivateSeat.start(runtime)) {
            String name = display.address().name();
            String port = ":%04X 0".formatted(6000 + Integer.parseInt(name.substring(1)));

            assertThatThrownBy(() -> XConnection.open(DisplayAddress.named(name)))
                    .isInstanceOf(SeatException.class);
            assertThat(Files.readString(Path.of("/proc/net/tcp"))).doesNotContain(port);
        }
    }

    @Test
    void theGamesEnvironmentLeadsNowhereElse() {
        Map<String, String> environment = new HashMap<>(Map.of(
                "DISPLAY",
                ":0",
                "WAYLAND_DISPLAY",
                "wayland-1",
                "WAYLAND_SOCKET",
                "4",
                "GDK_BACKEND",
                "wayland",
                "LANG",
                "C"));

        GameEnvironment.confine(environment, new DisplayAddress(":7", Optional.of(Path.of("/cookie"))));

        assertThat(environment)
                .containsAllEntriesOf(Map.of(
                        "DISPLAY",
                        ":7",
                        "XAUTHORITY",
                        "/cookie",
                        "WAYLAND_DISPLAY",
                        "",
                        "GDK_BACKEND",
                        "x11",
                        "LANG",
                        "C"))
                .doesNotContainKey("WAYLAND_SOCKET");
    }

    @Test
    void closingEndsEvenChildrenThatLeftOrIgnoreRequests() throws IOException {
        Path pids = files.resolve("pids");
        String script =
                "(setsid sleep 300 & echo $! >>$0); env -i sleep 300 & echo $! >>$0; trap '' TERM; echo $$ >>$0; exec sleep 300";
        DisplayAddress address;
        try (PrivateSeat display = PrivateSeat.start(runtime)) {
            address = display.address();
            display.launch(List.of("sh", "-c", script, pids.toString()));
            Eventually.passes(() -> assertThat(pids).content().hasLineCount(3));
        }

        for (String pid : Files.readAllLines(pids)) {
            Eventually.holds(pid + " has ended", () -> !Kill.isRunning(Long.parseLong(pid)));
        }
        assertThat(runtime).isEmptyDirectory();
        assertThatThrownBy(() -> XConnection.open(address)).isInstanceOf(SeatException.class);
    }

    @Test
    void aServerThatCannotStartLeavesNothing() {
        assertThatThrownBy(() -> PrivateSeat.start(runtime, new ProcessBuilder("Xmissing")))
                .hasMessageContaining("Xmissing did not start");
        assertThat(runtime).isEmptyDirectory();
    }
}
