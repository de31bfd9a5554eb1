package dev.reins.app.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.console.testing.RunningConsole;
import dev.reins.app.games.Weston;
import dev.reins.engine.seat.DisplayAddress;
import java.io.IOException;
import java.nio.file.Path;
import javafx.scene.control.Label;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WaylandJourneyTest {
    @Test
    void theConsoleSaysThatThereIsNoGlobalPanicKeyAndHowToBindOne(@TempDir Path home) throws IOException {
        try (Weston weston = Weston.headless(home);
                RunningConsole console = RunningConsole.in(home, "", DisplayAddress.named(weston.rootlessDisplay()))) {
            console.find("This desktop gives Reins no global panic key.");
            console.click("Bind a key…");

            assertThat(((Label) console.find(".scrim .copy-text")).getText()).endsWith("reins panic");
        }
    }
}
