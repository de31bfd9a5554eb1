package dev.reins.app.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reins.app.testing.Desk;
import dev.reins.app.testing.Kill;
import dev.reins.app.testing.RunningCore;
import dev.reins.engine.action.Update;
import dev.reins.engine.input.Button;
import dev.reins.engine.input.Key;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.testing.Eventually;
import dev.reins.platform.testing.Seen;
import dev.reins.platform.testing.Seen.Kind;
import dev.reins.platform.testing.TestDisplay;
import dev.reins.platform.testing.Witness;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever happens to Reins's processes, the display ends up with nothing down. */
class LettingGoTest {
    @TempDir
    Path home;

    private Desk desk;
    private Witness witness;
    private long hold;

    @BeforeEach
    void holdWShiftAndTheRightButton() {
        desk = new Desk(TestDisplay.start(), home);
        witness = desk.witness;
        desk.hold(Key.SHIFT_LEFT);
        hold = desk.hold(Key.KEY_W);
        desk.run("press_pointer", "button", "right");
        witness.awaitDown(Key.KEY_W, Key.SHIFT_LEFT, Button.RIGHT);
        witness.forget();
    }

    @AfterEach
    void close() {
        desk.close();
    }

    @Test
    void aKilledCoresInputIsReleasedAndItsGuardianEnds() {
        long guardian = desk.core.guardianPid();

        desk.core.kill();

        assertEverythingComesUpWithShiftLast();
        Eventually.holds("the guardian has ended", () -> !Kill.isRunning(guardian));
    }

    @Test
    void aCoreThatIsAskedToEndReleasesFirst() {
        Kill.SIGTERM.send(desk.core.pid());

        assertEverythingComesUpWithShiftLast();
    }

    @Test
    void aFrozenCoresInputIsReleasedAndItWakesToPressNothing() {
        Kill.SIGSTOP.send(desk.core.pid());
        assertEverythingComesUpWithShiftLast();

        Kill.SIGCONT.send(desk.core.pid());

        desk.core.awaitSession("halted: stall");
        assertThat(desk.endOf(hold)).isInstanceOf(Update.Cancelled.class);
        assertThat(witness.events(Kind.RAW_KEY_DOWN, Kind.RAW_BUTTON_DOWN)).isEmpty();
    }

    @Test
    void thePanicKeyWorksWhileTheCoreIsFrozen() {
        Kill.SIGSTOP.send(desk.core.pid());
        witness.person().tap(Key.PAUSE);
        witness.awaitDown();

        Kill.SIGCONT.send(desk.core.pid());

        desk.core.awaitSession("halted: panic");
    }

    @Test
    void anAgentsInputEndsWithItsConnection() {
        desk.agent.close();

        assertEverythingComesUpWithShiftLast();
        assertThat(desk.core.session()).isEqualTo("armed");
    }

    @Test
    void aKilledGuardianHaltsTheSessionAndIsReplaced() {
        long first = desk.core.guardianPid();

        Kill.SIGKILL.send(first);

        assertEverythingComesUpWithShiftLast();
        desk.core.awaitSession("halted: guardian_lost");
        desk.core.resume();
        assertThat(desk.core.guardianPid()).isNotEqualTo(first);
        desk.hold(Key.KEY_A);
        desk.core.kill();
        witness.awaitDown();
    }

    @Test
    void theNextStartReleasesWhatBothProcessesLeft() {
        killBoth();

        try (RunningCore _ = RunningCore.on(desk.display, home, "")) {
            assertEverythingComesUpWithShiftLast();
        }
    }

    @Test
    void aPanicFromTheShellReleasesWhatBothProcessesLeft() throws Exception {
        killBoth();

        desk.core.reins("panic").start().waitFor();

        assertEverythingComesUpWithShiftLast();
    }

    @Test
    void aLostDisplayHaltsTheSessionAndIsNoInternalError() {
        Kill.SIGTERM.send(desk.display.pid());
        desk.core.awaitSession("halted: target_gone");

        assertThatThrownBy(() -> desk.core.arm(desk.game))
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.code()).isEqualTo(Code.ACTION_UNAVAILABLE))
                .hasMessageContaining("was lost");
        assertThat(desk.endOf(hold)).isInstanceOf(Update.Cancelled.class);
        assertThat(desk.core.log()).doesNotContain("Exception");
    }

    private void killBoth() {
        long guardian = desk.core.guardianPid();
        // Frozen first, so that neither sees the other go.
        Kill.SIGSTOP.send(guardian);
        Eventually.holds("the guardian is frozen", () -> Kill.isStopped(guardian));
        desk.core.kill();
        Kill.SIGKILL.send(guardian);
        assertThat(witness.down()).hasSize(3);
    }

    private void assertEverythingComesUpWithShiftLast() {
        witness.awaitDown();
        assertThat(witness.events(Kind.RAW_KEY_UP, Kind.RAW_BUTTON_UP).stream()
                        .map(Seen::input)
                        .distinct())
                .containsExactly(Key.KEY_W, Button.RIGHT, Key.SHIFT_LEFT);
    }
}
