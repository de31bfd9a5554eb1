package dev.reins.app.bench;

import dev.reins.app.console.live.FrameView;
import dev.reins.app.console.testing.FxDisplay;
import dev.reins.app.console.testing.RunningConsole;
import dev.reins.app.testing.Doom;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.seat.Seat;
import dev.reins.engine.session.Game;
import dev.reins.engine.session.State;
import dev.reins.engine.sight.Frame;
import dev.reins.engine.testing.Eventually;
import dev.reins.platform.Platform;
import dev.reins.platform.testing.PaintCounter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import javafx.geometry.Bounds;
import javafx.scene.Node;

/** The live page beside a game: its picture, the held keys, and a crowd of agents. */
record LiveTrials(Report report, RunningConsole console) {
    private static final long MILLI = 1_000_000;

    void onTheRange() throws InterruptedException {
        console.playingRange("--width", "1280", "--height", "720");
        WireClient agent = console.agent("bench");
        report.row("A held key, from its press to its pixels on the display", heldKeyDrawn(agent))
                .medianAtMost(33);
        liveView("the range at 720p");
        console.host().endGame();
    }

    /** It draws far faster than the range, so that the console is what limits the rate. */
    void onDoom(Path home, int width, int height) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(Doom.uncapped(Files.createDirectories(home)));
        command.addAll(List.of("-geometry", width + "x" + height));
        console.host().launch(command);
        console.awaitSession(State.ARMED);
        String game = "Crispy Doom at " + width + "×" + height;
        liveView(game);
        if (height == 720) {
            console.resize(2400, 1300);
            liveView(game + ", in a 2400×1300 console");
            console.resize(1280, 720);
            for (int agents : List.of(1, 50)) {
                crowded(game, agents);
            }
        }
        console.host().endGame();
    }

    private void crowded(String game, int agents) throws InterruptedException {
        try (Crowd _ = new Crowd(agents, console::agent)) {
            String load = agents + (agents == 1 ? " agent" : " agents") + " sending 50 holds a second";
            liveView(game + ", " + load);
            long until = System.nanoTime() + 1500 * MILLI;
            report.row("A click's wait for the window, " + load, Stopwatch.waitsWhile(() -> System.nanoTime() < until));
        }
    }

    private void liveView(String of) throws InterruptedException {
        FrameView view = (FrameView) console.find("#live-picture");
        Game game = console.engine().hands().session().requireGame();
        WireClient turner = console.agent("turner");
        turner.invoke("input", "look", Map.of("dx", 9000, "dy", 0, "duration_ms", 25_000), 0);
        try (PaintCounter drawn = new PaintCounter(console.seatAddress(), game.windowId())) {
            double[] rates = Stopwatch.rates(view::frames, drawn::paints);
            Stopwatch.atLeast30(report, "Live view of %s (the game drew %.0f)".formatted(of, rates[1]), rates[0]);
        }
        turner.run("input", "release_all", Map.of());
    }

    /** The console's window is read back from the display, so the figure includes rendering and showing. */
    private Samples heldKeyDrawn(WireClient agent) {
        Node devices = console.find("#held-devices");
        Bounds bounds = FxDisplay.read(() -> devices.localToScene(devices.getLayoutBounds()));
        Rect area = new Rect(
                (int) bounds.getMinX(), (int) bounds.getMinY(), (int) bounds.getWidth(), (int) bounds.getHeight());
        Samples samples = new Samples();
        try (Seat desktop = Platform.current().openSeat(FxDisplay.get().address())) {
            long window = desktop.desktop().windows().getFirst().window();
            Frame spent = desktop.frames().capture(window);
            Supplier<int[]> look =
                    () -> desktop.frames().capture(window, spent).crop(area).pixels();
            int[] resting = look.get();
            for (int run = -10; run < 50; run++) {
                agent.invoke("input", "hold_key", Map.of("key", "KeyQ", "duration_ms", 5000), 0);
                long pressedNanos = console.engine()
                        .hands()
                        .held()
                        .getFirst()
                        .claims()
                        .getFirst()
                        .sinceNanos();
                Eventually.holds("the key is drawn", () -> !Arrays.equals(resting, look.get()));
                if (run >= 0) {
                    samples.addNanos(console.engine().time().nanos() - pressedNanos);
                }
                agent.run("input", "release_all", Map.of());
                Eventually.holds("the key is drawn up", () -> Arrays.equals(resting, look.get()));
                // Otherwise each press would come at the same point between two frames.
                LockSupport.parkNanos(Math.floorMod(run * 7, 17) * MILLI + 40 * MILLI);
            }
        }
        return samples;
    }
}
