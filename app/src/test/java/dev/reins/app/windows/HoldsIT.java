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
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/** A real core, its guardian and another program's window. A core is slow to start, so the tests share two, in turn. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class HoldsIT {
    private static final Rect GAME = new Rect(100, 50, 640, 360);
    private static final List<Input> HELD = List.of(Key.KEY_W, Key.SHIFT_LEFT, Button.RIGHT);

    @TempDir
    static Path home;

    private static RunningCore core;

    private final WindowsWitness witness = WindowsWitness.afresh();
    private final long game = witness.openGame(GAME);
    private WireClient agent;

    @BeforeAll
    static void start() {
        core = RunningCore.start(home, Map.of(), RunningCore.TRUSTING, List.of());
        core.guardianPid();
    }

    @BeforeEach
    void arm() {
        core.arm(game);
        agent = core.agent("player");
    }

    @AfterAll
    static void stop() {
        core.close();
    }

    @Test
    @Order(1)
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
    @Order(4)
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
    @Order(2)
    void theGuardianLetsGoOfWhatAFrozenCoreHolds() {
        hold();

        try (var _ = Freezer.freeze(core.pid())) {
            awaitAllUp();
        }

        core.awaitSession("halted: stall");
        assertThat(witness.systemDown()).isEmpty();
    }

    @Test
    @Order(3)
    void theNextStartLetsGoOfWhatBothLeft() {
        hold();
        ProcessHandle guardian = ProcessHandle.of(core.guardianPid()).orElseThrow();
        try (var _ = Freezer.freeze(guardian.pid())) {
            core.kill();
            guardian.destroyForcibly();
            guardian.onExit().join();
        }
        core.close();
        assertThat(witness.systemDown()).containsExactlyInAnyOrderElementsOf(HELD);

        start();

        awaitAllUp();
    }

    private void hold() {
        // A click on a black window, which cannot be read, would wait for a person.
        witness.paint(game, 0x406080);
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
