package dev.reins.app.bench;

import dev.reins.app.console.live.FrameView;
import dev.reins.app.console.paint.Surface;
import dev.reins.app.console.testing.FxDisplay;
import dev.reins.app.console.testing.RunningConsole;
import dev.reins.app.console.timeline.TimelinePanel;
import dev.reins.app.console.timeline.model.Navigator;
import dev.reins.app.console.timeline.model.Stretch;
import dev.reins.app.console.timeline.model.Timeline;
import dev.reins.app.console.timeline.model.Times;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.seat.Seat;
import dev.reins.engine.sight.Frame;
import dev.reins.engine.testing.Eventually;
import dev.reins.platform.Platform;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.stage.Stage;

/** The console's drawn panels, with software rendering: the live view, the held keys and the timeline. */
final class PanelsSection implements Section {
    private static final int SECONDS = 8;
    private static final int EVENTS = 1_000_000;
    private static final long MILLI = 1_000_000;

    @Override
    public String name() {
        return "panels";
    }

    @Override
    public void run(Report report, Path scratch) throws Exception {
        try (RunningConsole console = RunningConsole.in(scratch, "[permissions]\ninput = 'allow'\n")) {
            console.resize(1280, 720);
            panMillion(report, console);
            console.playingRange("--width", "1280", "--height", "720");
            WireClient agent = console.agent("bench");
            report.row("A held key, from its press to its pixels on the display", heldKeyDrawn(console, agent))
                    .medianAtMost(33);
            liveView(report, console, agent, "Live view of a turning 720p game, in a 1280×720 console");
            console.resize(2400, 1300);
            liveView(report, console, agent, "The same in a 2400×1300 console");
        }
    }

    private static void liveView(Report report, RunningConsole console, WireClient agent, String work)
            throws InterruptedException {
        FrameView view = (FrameView) console.find("#live-picture");
        agent.invoke("input", "look", Map.of("dx", 9000, "dy", 0, "duration_ms", 25_000), 0);
        long gameFrames = console.range().frame();
        Samples rates = perSecond(view::frames);
        long gameRate = (console.range().frame() - gameFrames) / (SECONDS + 2);
        agent.run("input", "release_all", Map.of());
        atLeast30(report, work + " (the game drew " + gameRate + " a second)", rates);
    }

    /** The console's window is read back from the display, so the figure includes rendering and showing. */
    private static Samples heldKeyDrawn(RunningConsole console, WireClient agent) {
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
            for (int run = -20; run < 100; run++) {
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

    private static void panMillion(Report report, RunningConsole console) throws InterruptedException {
        Timeline timeline = BusyTimeline.of(EVENTS);
        Navigator navigator = Navigator.recorded(timeline, timeline.extent().toNanos());
        Stage stage = FxDisplay.read(() -> {
            Stage window = new Stage();
            window.setScene(new Scene(new TimelinePanel(console.context(), navigator).root(), 1280, 360));
            console.context().theme().dress(window.getScene());
            window.show();
            return window;
        });
        Surface<?> chart = (Surface<?>) FxDisplay.read(() -> stage.getScene().lookup("#timeline-chart"));
        AtomicInteger frame = new AtomicInteger();
        Runnable stop = FxDisplay.read(() ->
                console.context().pulse().each(_ -> navigator.pan(frame.getAndIncrement() / 20 % 2 == 0 ? 7 : -7)));
        for (long nanos : List.of(timeline.extent().nanos(), 60_000 * MILLI, 2000 * MILLI)) {
            FxDisplay.run(() -> navigator.fit(new Stretch(0, nanos)));
            atLeast30(
                    report,
                    "Panning a timeline of a million events, " + Times.length(nanos) + " in view",
                    perSecond(chart::paintings));
        }
        FxDisplay.run(() -> {
            stop.run();
            stage.hide();
        });
    }

    private static void atLeast30(Report report, String work, Samples rates) {
        report.row(work, Samples.of(rates.median()))
                .unit("frames a second")
                .target("at least 30", rates.median() >= 30);
    }

    /** JavaFX starts no frame until the last one is rendered, so what it counts has been drawn. */
    private static Samples perSecond(Supplier<Long> count) throws InterruptedException {
        Samples rates = new Samples();
        for (int second = -2; second < SECONDS; second++) {
            long before = FxDisplay.read(count);
            long startNanos = System.nanoTime();
            Thread.sleep(1000);
            long frames = FxDisplay.read(count) - before;
            if (second >= 0) {
                rates.add(frames * 1e9 / (System.nanoTime() - startNanos));
            }
        }
        return rates;
    }
}
