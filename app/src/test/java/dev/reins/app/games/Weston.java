package dev.reins.app.games;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.engine.testing.Eventually;
import dev.reins.platform.testing.TestDisplay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** A Wayland desktop of a test's own. */
public final class Weston implements AutoCloseable {
    private final Path socket;
    private final Path log;
    private final Process compositor;

    private Weston(Path folder, Map<String, String> display, String... options) throws IOException {
        Path runtime = Files.createTempDirectory(folder, "weston");
        socket = runtime.resolve("wayland");
        log = runtime.resolve("log");
        ProcessBuilder builder = new ProcessBuilder(
                "weston",
                "--socket=wayland",
                "--no-config",
                "--use-pixman",
                "--idle-time=0",
                "--width=1024",
                "--height=768");
        builder.command().addAll(List.of(options));
        builder.environment().keySet().removeAll(Set.of("DISPLAY", "WAYLAND_DISPLAY"));
        builder.environment().putAll(display);
        builder.environment().put("XDG_RUNTIME_DIR", runtime.toString());
        compositor =
                builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
        Eventually.holds("Weston listens", () -> Files.exists(socket));
    }

    /** With no screen, and with the rootless Xwayland that a desktop has. */
    public static Weston headless(Path folder) throws IOException {
        return new Weston(folder, Map.of(), "--backend=headless-backend.so", "--xwayland");
    }

    /** In a window, since only then does it have a keyboard. It shows one program, which fills it. */
    static Weston on(TestDisplay display, Path folder) throws IOException {
        return new Weston(folder, display.environment(), "--backend=x11-backend.so", "--shell=kiosk-shell.so");
    }

    Map<String, String> environment() {
        return Map.of("WAYLAND_DISPLAY", socket.toString());
    }

    public String rootlessDisplay() throws IOException {
        Eventually.passes(() -> assertThat(log).content().contains("listening on display"));
        return Files.readString(log).replaceFirst("(?s).*listening on display (:\\d+).*", "$1");
    }

    @Override
    public void close() {
        compositor.destroy();
        compositor.onExit().completeOnTimeout(compositor, 5, TimeUnit.SECONDS).join();
        compositor.destroyForcibly();
    }
}
