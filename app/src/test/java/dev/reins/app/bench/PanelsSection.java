package dev.reins.app.bench;

import dev.reins.app.console.core.Times;
import dev.reins.app.console.paint.Surface;
import dev.reins.app.console.testing.FxDisplay;
import dev.reins.app.console.testing.RunningConsole;
import dev.reins.app.console.timeline.TimelinePanel;
import dev.reins.app.console.timeline.model.Navigator;
import dev.reins.app.console.timeline.model.Stretch;
import dev.reins.app.console.timeline.model.Timeline;
import dev.reins.app.testing.RunningCore;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.scene.Scene;
import javafx.stage.Stage;

/** The console's panels, with software rendering: the timeline, the catalogue, the live page and Review. */
final class PanelsSection implements Section {

    private static final int EVENTS = 1_000_000;
    private static final long MILLI = 1_000_000;

    @Override
    public String name() {
        return "panels";
    }

    @Override
    public void run(Report report, Path scratch) throws Exception {
        String settings = RunningCore.TRUSTING.replace("[permissions]", "[permissions]\napps = 'allow'")
                + "[seat]\nwidth = 3840\nheight = 2160\n";
        try (RunningConsole console = RunningConsole.in(scratch, settings)) {
            console.resize(1280, 720);
            panMillion(report, console);
            CatalogueTrials catalogue = new CatalogueTrials(report, console);
            catalogue.among(50);
            catalogue.among(10_000);
            LiveTrials live = new LiveTrials(report, console);
            live.onTheRange();
            live.onDoom(scratch.resolve("small"), 640, 480);
            live.onDoom(scratch.resolve("large"), 3840, 2160);
            live.onDoom(scratch.resolve("usual"), 1280, 720);
            ReviewTrials review = new ReviewTrials(report, console);
            review.on(Duration.ofMinutes(1), "a minute");
            review.on(Duration.ofHours(4), "four hours");
        }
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
        Runnable stop = FxDisplay.read(() -> console.context().pulse().each(_ -> {
            navigator.pan(frame.getAndIncrement() / 20 % 2 == 0 ? 7 : -7);
            // As each move of a dragging mouse does.
            console.context().pulse().hurry();
        }));
        for (long nanos : List.of(timeline.extent().nanos(), 2000 * MILLI)) {
            FxDisplay.run(() -> navigator.fit(new Stretch(0, nanos)));
            Stopwatch.atLeast30(
                    report,
                    "Panning a timeline of a million events, " + Times.length(nanos) + " in view",
                    Stopwatch.rates(chart::paintings)[0]);
        }
        FxDisplay.run(() -> {
            stop.run();
            stage.hide();
        });
    }
}
