package dev.reins.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.testing.Doom;
import dev.reins.app.testing.Kill;
import dev.reins.app.testing.RunningCore;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.input.InputSet;
import dev.reins.engine.seat.DisplayAddress;
import dev.reins.engine.seat.Seat;
import dev.reins.engine.testing.Eventually;
import dev.reins.platform.Platform;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Crispy Doom on a private seat. Its own demo recording says what it made of the input. */
class DoomTest {
    @TempDir
    Path home;

    @Test
    void itWalksWhileTurningByExactlyNinetyDegrees() throws IOException {
        List<String> doom =
                Doom.command(home, "-longtics", "-record", home.resolve("walk").toString());
        try (RunningCore core = RunningCore.playing(doom, home, RunningCore.TRUSTING);
                Seat seat = Platform.current().openSeat(core.seatAddress())) {
            Eventually.holds("Doom has captured the pointer", seat.probe()::pointerCaptured);
            WireClient agent = core.agent("marine");
            // The level's opening wipe reads no input.
            agent.run("input", "wait", Map.of("duration_ms", 2000));

            agent.invoke("input", "move", Map.of("direction", "forward", "duration_ms", 1500), 0);
            agent.run("input", "look", Map.of("dx", 2048, "dy", 0, "duration_ms", 1000));
            agent.run("input", "wait", Map.of("duration_ms", 600));
            // Q ends the recording, and with it the game.
            agent.invoke("input", "hold_key", Map.of("key", "KeyQ", "duration_ms", 30_000), 0);

            core.awaitSession("halted: target_gone");
            InputSet down = new InputSet();
            Eventually.passes(() -> {
                seat.probe().readDown(down);
                assertThat(down.toList()).isEmpty();
            });
        }

        List<Doom.Tic> tics = Doom.ticsOf(home.resolve("walk.lmp"));
        assertThat(tics.stream().mapToDouble(Doom.Tic::degreesRight).sum()).isEqualTo(90);
        assertThat(tics)
                .filteredOn(tic -> tic.forward() > 0 && tic.degreesRight() > 0)
                .hasSizeGreaterThan(10);
    }

    @Test
    void itsSeatIsClearedAwayEvenWhenCoreAndGuardianAreKilled() throws IOException {
        try (RunningCore core = RunningCore.playing(Doom.command(home), home, "")) {
            DisplayAddress display = core.seatAddress();
            List<ProcessHandle> started =
                    ProcessHandle.of(core.pid()).orElseThrow().descendants().toList();
            assertThat(started)
                    .extracting(process -> process.info().command().orElse(""))
                    .anyMatch(command -> command.endsWith("Xvfb"))
                    .anyMatch(command -> command.endsWith("crispy-doom"));

            long guardian = core.guardianPid();
            Kill.SIGSTOP.send(guardian);
            core.kill();
            Kill.SIGKILL.send(guardian);

            Eventually.passes(() -> assertThat(started).noneMatch(process -> Kill.isRunning(process.pid())));
            assertThat(display.authority().orElseThrow().getParent()).doesNotExist();
        }
    }
}
