package dev.reins.app.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.reins.app.console.testing.RunningConsole;
import dev.reins.engine.journal.Happening;
import dev.reins.engine.provider.calibration.AimProvider;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import javafx.scene.Node;
import javafx.scene.control.Label;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WizardJourneyTest {
    private static final Duration CALIBRATION_PATIENCE = Duration.ofSeconds(100);

    @TempDir
    Path home;

    @Test
    void theRangeIsCalibratedVerifiedAndSaved() {
        try (RunningConsole console = RunningConsole.in(home, "").playingRange("--width", "480", "--height", "270")) {
            CompletableFuture<Happening.Ended> measured = new CompletableFuture<>();
            console.click("Calibrate");
            console.engine().journal().subscribe(entry -> {
                if (entry.happening() instanceof Happening.Ended ended) {
                    measured.complete(ended);
                }
            });
            console.click("Measure");
            assertThat(measured)
                    .succeedsWithin(CALIBRATION_PATIENCE)
                    .extracting(Happening.Ended::message)
                    .isNull();
            AimProvider aim = console.context().host().aim();
            assertThat(aim.samples()).isNotEmpty();
            assertThat(aim.figures().orElseThrow().saved()).isFalse();

            console.click("Verify");
            double before = console.range().yaw();
            Node picture = console.find("#wizard-picture");
            console.settle();
            console.robot().moveTo(picture).moveBy(150, 0).clickOn();
            console.await(
                    "the turn is reported",
                    () -> console.robot()
                            .lookup((Node node) -> node instanceof Label label
                                    && label.getText().startsWith("It turned"))
                            .tryQuery()
                            .isPresent());
            assertThat(Math.IEEEremainder(console.range().yaw() - before, 360)).isBetween(15.0, 35.0);

            console.click("Save");
            console.click("Done");
            assertThat(aim.figures().orElseThrow().saved()).isTrue();
            assertThat(aim.figures().orElseThrow().countsPerTurn()
                            * console.range().degreesPerCount())
                    .isCloseTo(360, within(1.0));
        }
    }
}
