package dev.reins.app.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.reins.app.console.testing.FxDisplay;
import dev.reins.app.console.testing.RunningConsole;
import dev.reins.engine.testing.Eventually;
import java.nio.file.Path;
import java.util.Map;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShortcutsJourneyTest {
    @TempDir
    Path home;

    @Test
    void aStretchBecomesAShortcutThatIsCorrectedReviewedSavedAndRun() {
        try (RunningConsole console = RunningConsole.in(home, "[permissions]\ninput = 'allow'\n")
                .playingRange("--width", "480", "--height", "270")) {
            console.agent("scout").run("input", "look", Map.of("dx", 250, "dy", 0, "duration_ms", 100));
            console.click("#timeline-chart");
            console.robot().type(KeyCode.ESCAPE, KeyCode.CLOSE_BRACKET);
            console.click("Make a shortcut");
            console.find("Draft");
            TextArea text = (TextArea) console.find("#shortcut-text");
            String made = FxDisplay.read(text::getText);

            FxDisplay.run(() -> text.setText(made.replace("sequence", "sequins")));
            console.click("Review and save");
            Label problem = (Label) console.find("#shortcut-problem");
            assertThat(FxDisplay.read(problem::getText)).contains("sequins");

            FxDisplay.run(() -> text.setText(made.replace("250", "125")));
            console.click("Review and save");
            console.find("•  press keys and move the mouse in the game");
            console.click("Grant and save");
            console.find("Saved");
            console.click("Run");
            console.click("Invoke");

            Eventually.passes(() -> assertThat(console.range().yaw())
                    .isCloseTo(375 * console.range().degreesPerCount(), within(0.01)));

            console.click("Close");
            console.click("New");
            console.click("Review and save");
            console.find("Save jump?");
        }
    }
}
