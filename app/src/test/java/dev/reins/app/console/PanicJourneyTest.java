package dev.reins.app.console;

import dev.reins.app.console.testing.RunningConsole;
import dev.reins.engine.session.Reason;
import dev.reins.engine.testing.Eventually;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PanicJourneyTest {
    @Test
    void theButtonHaltsTheSession(@TempDir Path home) {
        try (RunningConsole console = RunningConsole.in(home, "").playingRange("--width", "640", "--height", "360")) {
            console.click("Panic");
            Eventually.holds("halted", () -> console.engine().hands().session().reason() == Reason.PANIC);
        }
    }
}
