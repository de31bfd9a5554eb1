package dev.reins.app.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.console.testing.FxDisplay;
import dev.reins.app.console.testing.RunningConsole;
import dev.reins.app.testing.RunningCore;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.input.Key;
import dev.reins.engine.session.Reason;
import dev.reins.engine.session.State;
import dev.reins.engine.testing.Eventually;
import dev.reins.platform.testing.Witness;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PanicJourneyTest {
    private RunningConsole console;
    private WireClient agent;

    @BeforeEach
    void anAgentWalksInTheRange(@TempDir Path home) {
        console = RunningConsole.in(home, RunningCore.TRUSTING).playingRange("--width", "320", "--height", "200");
        agent = console.agent("walker");
        walk();
    }

    @AfterEach
    void close() {
        console.close();
    }

    @Test
    void panicWorksByButtonOverAMenuOrADialogAndByKeyWithTheWindowFrozen() {
        console.click(".panic");
        haltsAndResumesByTheBanner();

        console.click(".target");
        console.find("Disarm");
        console.click(".panic");
        haltsAndResumesByTheBanner();

        console.type(KeyCode.F1);
        console.find(".scrim");
        console.click(".panic");
        haltsAndResumesByTheBanner();

        CompletableFuture<Void> frozen = new CompletableFuture<>();
        CompletableFuture<Void> thaw = new CompletableFuture<>();
        Platform.runLater(() -> {
            frozen.complete(null);
            thaw.join();
        });
        try (Witness witness = new Witness(FxDisplay.get())) {
            frozen.join();
            witness.person().tap(Key.PAUSE);
            awaitHalt();
        } finally {
            thaw.complete(null);
        }
        console.find("HALTED");
    }

    @Test
    void closingAsksFirstAndThenReleasesEverything() {
        console.askToClose();
        console.click("Cancel");
        console.await("the dialog has gone", () -> console.lookUp(".scrim").isEmpty());
        assertThat(console.engine().hands().held()).hasSize(1);

        console.askToClose();
        console.click("End the game and close");
        console.awaitClosed();
        assertThat(console.engine().hands().held()).isEmpty();
    }

    private void walk() {
        agent.invoke("input", "hold_key", Map.of("key", "KeyW", "duration_ms", 30_000), 0);
        Eventually.holds("W is held", () -> !console.engine().hands().held().isEmpty());
    }

    private void awaitHalt() {
        console.awaitSession(State.HALTED);
        assertThat(console.engine().hands().session().reason()).isEqualTo(Reason.PANIC);
        Eventually.holds(
                "nothing is held", () -> console.engine().hands().held().isEmpty());
    }

    private void haltsAndResumesByTheBanner() {
        awaitHalt();
        console.find("Halted: someone called a panic.");
        console.click("Resume");
        console.awaitSession(State.ARMED);
        walk();
    }
}
