package dev.reins.app.range;

import dev.reins.app.command.Failure;
import dev.reins.app.instance.InstanceOption;
import dev.reins.engine.seat.DisplayAddress;
import dev.reins.platform.Platform;
import dev.reins.platform.window.GameWindow;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code reins range}. */
@Command(
        name = "range",
        description = "Play the practice range: hit every target, then walk to the finish.",
        footer =
                "%nWASD walks, a click fires, B or Escape opens the shop and frees the mouse, and [ and ] change the sensitivity.",
        showDefaultValues = true,
        sortOptions = false)
public final class RangeCommand implements Runnable {
    public static final String TITLE = "Reins practice range";

    @Option(names = "--sensitivity", paramLabel = "DEGREES", description = "The turn for one mouse count.")
    double sensitivity = 0.08;

    @Option(names = "--fov", paramLabel = "DEGREES", description = "The horizontal field of view.")
    double fieldOfView = 90;

    @Option(names = "--seed", description = "Chooses the layout.")
    long seed = 1;

    @Option(names = "--width", paramLabel = "PIXELS", description = "The window's width.")
    int width = 1280;

    @Option(names = "--height", paramLabel = "PIXELS", description = "The window's height.")
    int height = 720;

    @Option(
            names = "--acceleration",
            paramLabel = "SHARE",
            description = "The share of the sensitivity that each 1000 counts a second add.")
    double acceleration;

    @Option(
            names = "--pitch-ratio",
            paramLabel = "RATIO",
            description = "Vertical sensitivity over horizontal. 0 fixes the pitch, and -1 inverts it.")
    double pitchRatio = 1;

    @Option(
            names = "--report",
            paramLabel = "FILE",
            description = "Keep the true pose, the score and the shop's sales in this JSON file.")
    @Nullable
    Path report;

    @Option(
            names = "--publish",
            description = "Offer the score, a restart and the shop as typed actions, once the owner admits them.")
    boolean publish;

    @Mixin
    InstanceOption instance = new InstanceOption();

    /** The command that starts the range in a process of its own, on this program's Java. */
    public static List<String> commandLine(List<String> options) {
        var command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-XX:+UseSerialGC",
                "-Xmx384m",
                "-cp",
                System.getProperty("java.class.path"),
                // By name, because Main depends on this package.
                "dev.reins.app.Main",
                "range"));
        command.addAll(options);
        return command;
    }

    @Override
    public void run() {
        requireWithin("--sensitivity", sensitivity, 0.001, 5);
        requireWithin("--fov", fieldOfView, 30, 140);
        requireWithin("--width", width, 320, 7680);
        requireWithin("--height", height, 200, 4320);
        requireWithin("--acceleration", acceleration, 0, 10);
        requireWithin("--pitch-ratio", pitchRatio, -10, 10);
        Platform platform = Platform.current();
        DisplayAddress display = platform.currentDisplay()
                .orElseThrow(() -> Failure.refused(
                        "The range needs a display, and there is none. `reins demo` starts one of its own."));
        // Java2D only draws into memory here.
        System.setProperty("java.awt.headless", "true");
        var game = new Game(seed, fieldOfView, new MouseSettings(sensitivity, acceleration, pitchRatio));
        var compositor = new Compositor(game, game.arena.scenery());
        var page = new Page(width, height);
        // The first frame is slow, so it is drawn before there is a window to stand empty.
        compositor.draw(page);
        try (GameWindow window = platform.openGameWindow(display, TITLE, width, height)) {
            Publisher publisher = publish ? new Publisher(instance.instance().agentSocket(), game) : null;
            if (publisher != null) {
                publisher.start();
            }
            new GameLoop(game, compositor, window, page, report, publisher).run();
        } catch (UncheckedIOException e) {
            throw Failure.refused(String.valueOf(e.getMessage()), e);
        }
    }

    private static void requireWithin(String option, double value, double least, double most) {
        if (!(value >= least && value <= most)) {
            String range = "%s must be from %s to %s, not %s".formatted(option, least, most, value);
            throw Failure.usage(range.replaceAll("\\.0\\b", ""));
        }
    }
}
