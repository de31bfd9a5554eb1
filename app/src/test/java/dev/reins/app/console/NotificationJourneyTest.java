package dev.reins.app.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.console.testing.FxDisplay;
import dev.reins.app.console.testing.RunningConsole;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.testing.Eventually;
import dev.reins.platform.testing.Witness;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NotificationJourneyTest {
    @Test
    void aQuestionShowsOnTheScreenWhileAnotherWindowKeepsTheFocus(@TempDir Path home) {
        try (RunningConsole console = RunningConsole.in(home, "").playingRange("--width", "320", "--height", "200");
                Witness witness = new Witness(FxDisplay.get())) {
            long editor = witness.openWindow("Editor", new Rect(50, 1100, 300, 200));
            witness.focus(editor);
            console.await(
                    "the console is in the background", () -> !console.stage().isFocused());
            Point corner = new Point(FxDisplay.WIDTH - 40, 40);
            int before = FxDisplay.screenPixel(corner);

            WireClient agent = console.agent("claude");
            long job = agent.invoke("screen", "observe", Map.of(), 0).receipt().brokerInvocationId();
            Eventually.holds("the notification shows", () -> FxDisplay.screenPixel(corner) != before);
            console.find("Allow once");
            assertThat(witness.focused()).isEqualTo(editor);
            assertThat(FxDisplay.read(console.stage()::getTitle)).isEqualTo("(1) Reins");

            agent.cancel(job);
            Eventually.holds("the notification has gone", () -> FxDisplay.screenPixel(corner) == before);
            console.await(
                    "the dialog has gone", () -> console.lookUp(".prompt-card").isEmpty());
        }
    }
}
