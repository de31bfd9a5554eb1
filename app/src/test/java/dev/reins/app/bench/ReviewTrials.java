package dev.reins.app.bench;

import dev.reins.app.console.core.Navigation;
import dev.reins.app.console.live.FrameView;
import dev.reins.app.console.testing.FxDisplay;
import dev.reins.app.console.testing.RunningConsole;
import dev.reins.app.recording.Synthetic;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import javafx.scene.control.ListView;
import javafx.scene.control.Slider;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;

/** The Review page, on a made-up recording with input in every tick and a frame every second. */
record ReviewTrials(Report report, RunningConsole console) {
    void on(Duration length, String called) throws IOException, InterruptedException {
        Stopwatch stopwatch = new Stopwatch(console);
        Synthetic.record(
                console.context().host().recordings(),
                Instant.now(),
                (int) length.toSeconds(),
                Synthetic.jpegOf(0x336699));
        int listed = console.context().host().recordings().list().size();

        long began = System.nanoTime();
        double opened = stopwatch.until(
                () -> console.context().navigation().page().set("Review"), () -> showsNewest(listed, length));
        report.row("Review of " + called + ": from opening the page to its picture", Samples.of(opened))
                .worstAtMost(1000);
        Samples waits = Stopwatch.waitsWhile(
                () -> FxDisplay.read(() -> console.lookUp("#review-notes").isPresent()));
        report.row("The same, to all of its timeline", Samples.of((System.nanoTime() - began) / 1e6));
        report.row("A click's wait for the window meanwhile", waits);

        FrameView picture = FxDisplay.read(this::picture);
        Slider slider = FxDisplay.read(this::slider);
        Samples seeks = new Samples();
        for (int run = 1; run <= 20; run++) {
            double second = Math.floorMod(run * 7919L, length.toSeconds());
            long before = FxDisplay.read(picture::frames);
            seeks.add(stopwatch.until(() -> slider.setValue(second), () -> picture.frames() > before));
        }
        report.row("A seek, to its picture", seeks).medianAtMost(50);

        ToggleButton asTable = (ToggleButton) console.find("Table");
        report.row("Its table of actions", Samples.of(stopwatch.until(asTable::fire, () -> rows() > 0)));
        TextField filter = (TextField) console.find("#timeline-filter");
        Samples filters = new Samples();
        for (String words : List.of("keyw", "denied", "walker keya", "press", "roam")) {
            int before = FxDisplay.read(this::rows);
            filters.add(stopwatch.until(() -> filter.setText(words), () -> rows() != before));
        }
        report.row("Filtering that", filters);
        FxDisplay.run(() -> console.context().navigation().page().set(Navigation.LIVE));
    }

    /** Chooses the newest recording as soon as it is listed. */
    private boolean showsNewest(int listed, Duration length) {
        console.lookUp("#recordings")
                .map(shelf -> (ListView<?>) shelf)
                .filter(shelf -> shelf.getItems().size() == listed)
                .ifPresent(shelf -> shelf.getSelectionModel().selectFirst());
        return console.lookUp(".transport .slider").isPresent()
                && Math.abs(slider().getMax() - (double) length.toSeconds()) < 1
                && picture().frames() > 0;
    }

    private FrameView picture() {
        return (FrameView) console.lookUp("#review-picture").orElseThrow();
    }

    private Slider slider() {
        return (Slider) console.lookUp(".transport .slider").orElseThrow();
    }

    private int rows() {
        return console.lookUp("#timeline-table")
                .map(table -> ((TableView<?>) table).getItems().size())
                .orElse(0);
    }
}
