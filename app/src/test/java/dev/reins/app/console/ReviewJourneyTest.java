package dev.reins.app.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.reins.app.console.core.Call;
import dev.reins.app.console.live.FrameView;
import dev.reins.app.console.testing.FxDisplay;
import dev.reins.app.console.testing.RunningConsole;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.testing.Eventually;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReviewJourneyTest {
    @TempDir
    Path home;

    @Test
    void aSessionIsReviewedReplayedExportedPinnedAndDeleted() throws IOException {
        try (RunningConsole console = RunningConsole.in(home, "[permissions]\ninput = 'allow'\nobserve = 'allow'\n")
                .playingRange("--width", "640", "--height", "360")) {
            WireClient agent = console.agent("scout");
            agent.run("screen", "observe", Map.of());
            agent.invoke("input", "hold_key", Map.of("key", "KeyQ", "duration_ms", 1000), 0);
            agent.run("input", "look", Map.of("dx", 250, "dy", 0, "duration_ms", 100));
            assertThatThrownBy(() -> agent.run("input", "press_key", Map.of("key", "MetaLeft")))
                    .isInstanceOf(Refusal.class);
            agent.run("input", "release_all", Map.of());

            console.click("Review");
            console.await(
                    "a picture shows",
                    () -> console.lookUp("#review-picture")
                            .filter(view -> ((FrameView) view).frames() > 0)
                            .isPresent());
            console.click("#review-next");
            console.find("KeyQ");
            console.find("press_key MetaLeft");

            console.click("Replay");
            console.click("Send the input");
            Eventually.passes(() -> assertThat(console.range().yaw())
                    .isCloseTo(500 * console.range().degreesPerCount(), within(0.01)));

            Path out = Files.writeString(home.resolve("session.jsonl"), "an earlier export");
            console.click("Export");
            TextField file = (TextField) console.find("#export-file");
            FxDisplay.run(() -> file.setText(out.toString()));
            console.click("#export-start");
            console.find("Replace it");
            console.type(KeyCode.ENTER);
            console.await(
                    "Enter has cancelled", () -> console.lookUp("Replace it").isEmpty());
            assertThat(out).hasContent("an earlier export");
            console.click("#export-start");
            console.click("Replace it");
            console.await(
                    "the dialog has closed",
                    () -> console.lookUp("#export-file").isEmpty());
            assertThat(out).content().contains("denied_key");

            console.click("#review-pin");
            console.find("Pinned");
            FxDisplay.run(() -> console.context().invoker().invoke(Call.of("session", "disarm")));
            console.click("#review-delete");
            console.click("Delete it");
            console.find("Nothing has been recorded yet");
            assertThat(console.context().host().recordings().list()).isEmpty();
        }
    }
}
