package dev.reins.app.windows;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.testing.RunningCore;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.input.Button;
import dev.reins.engine.input.Input;
import dev.reins.engine.input.Key;
import dev.reins.engine.testing.Eventually;
import dev.reins.platform.windows.Freezer;
import dev.reins.platform.windows.WindowsWitness;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A real core, its guardian and another program's window, on the Windows desktop. */
class HoldsIT {
    private static final Rect GAME = new Rect(100, 50, 640, 360);
    private static final List<Input> HELD = List.of(Key.KEY_W, Key.SHIFT_LEFT, Button.RIGHT);

    @TempDir
    Path home;

    private WindowsWitness witness;
    private long game;
    private RunningCore core;
    private WireClient agent;

    @BeforeEach
    void arm() {
        witness = WindowsWitness.afresh();
        game = witness.openGame(GAME);
        start();
    }

    @AfterEach
    void stop() {
        core.close();
        witness.clear();
    }

    @Test
    void aPersonTheFocusAndThePanicKeysEachEndAHold() {
        hold();
        witness.personMoves();
        core.awaitSession("paused: human_input");
        awaitAllUp();

        core.resume();
        long other = witness.open("Other", new Rect(900, 50, 200, 200));
        hold();
        witness.focus(other);
        core.awaitSession("paused: focus_lost");
        awaitAllUp();
        assertThat(witness.seenBy("Other")).noneMatch(message -> message.startsWith("down"));

        witness.focus(game);
        core.awaitSession("armed");
        hold();
        witness.personTaps(Key.PAUSE);
        core.awaitSession("halted: panic");
        awaitAllUp();
    }

    @Test
    void theGuardianLetsGoOfWhatAKilledCoreHeldShiftLast() {
        ProcessHandle guardian = ProcessHandle.of(core.guardianPid()).orElseThrow();
        hold();

        core.kill();

        awaitAllUp();
        assertThat(witness.seenBy("Game"))
                .filteredOn(message -> message.startsWith("up"))
                .startsWith("up 11 57", "up 2a 10");
        Eventually.holds("the guardian ends", () -> !guardian.isAlive());
    }

    @Test
    void theGuardianLetsGoOfWhatAFrozenCoreHolds() {
        hold();

        try (var _ = Freezer.freeze(core.pid())) {
            awaitAllUp();
        }

        core.awaitSession("halted: stall");
        assertThat(witness.systemDown()).isEmpty();
    }

    @Test
    void theNextStartLetsGoOfWhatBothLeft() {
        hold();
        try (var _ = Freezer.freeze(core.guardianPid())) {
            core.close();
        }
        assertThat(witness.systemDown()).containsExactlyInAnyOrderElementsOf(HELD);

        start();

        awaitAllUp();
    }

    private void start() {
        core = RunningCore.start(home, Map.of(), RunningCore.TRUSTING, List.of());
        core.guardianPid();
        core.arm(game);
        agent = core.agent("player");
    }

    private void hold() {
        for (String key : List.of("KeyW", "ShiftLeft")) {
            agent.invoke("input", "hold_key", Map.of("key", key, "duration_ms", 30_000), 0);
        }
        agent.run("input", "press_pointer", Map.of("x", 50, "y", 50, "button", "right"));
        Eventually.passes(() -> assertThat(witness.down()).containsExactlyInAnyOrderElementsOf(HELD));
    }

    private void awaitAllUp() {
        Eventually.passes(() -> assertThat(witness.systemDown()).isEmpty());
    }
}
