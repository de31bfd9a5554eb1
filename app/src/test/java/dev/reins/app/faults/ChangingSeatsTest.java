package dev.reins.app.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.reins.app.games.SeatKind;
import dev.reins.app.testing.Kill;
import dev.reins.engine.testing.Eventually;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChangingSeatsTest {
    @Test
    void aGameWhoseDisplayIsFrozenCanBeEnded(@TempDir Path home) throws IOException {
        try (Stage stage = new Stage(home, 1, Stage.LIGHT_GAME, new Tally())) {
            stage.play(SeatKind.PRIVATE);
            long display = stage.displayPid();
            Kill.SIGSTOP.send(display);
            try {
                stage.core().owner().invoke("launches", "end", Map.of("confirm", true), 0);

                Eventually.passes(() -> assertThat(stage.processes().names()).containsExactly("java", "java"));
                Eventually.passes(
                        () -> assertThat(stage.owner("launches", "list").get("launches"))
                                .isEmpty());
            } finally {
                ProcessHandle.of(display).ifPresent(ProcessHandle::destroyForcibly);
            }
        }
    }

    @Test
    void aDesktopWindowWithAnEarlierGamesIdIsArmedFromAPrivateSeat(@TempDir Path home) throws IOException {
        try (Stage stage = new Stage(home, 1, Stage.LIGHT_GAME, new Tally())) {
            stage.play(SeatKind.DESKTOP);
            long earlier = stage.gameWindow();
            stage.play(SeatKind.PRIVATE);
            stage.killGame();
            new Judge(stage, Eventually.PATIENCE).noProcessIsLeft();

            stage.play(SeatKind.DESKTOP);

            assertThat(stage.core().session()).isEqualTo("armed");
            assumeTrue(stage.gameWindow() == earlier, "the display gave the same id again");
        }
    }
}
