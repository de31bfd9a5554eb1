package dev.reins.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.testing.Desk;
import dev.reins.engine.action.Update;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.input.Key;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.seat.Seat;
import dev.reins.engine.testing.Eventually;
import dev.reins.platform.Platform;
import dev.reins.platform.testing.Seen;
import dev.reins.platform.testing.Seen.Kind;
import dev.reins.platform.testing.TestDisplay;
import dev.reins.platform.testing.Witness;
import dev.reins.platform.x11.X11;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The focus, a person and the panic keys, on a display with no window manager. */
class InterlocksTest {
    private static Desk desk;
    private static Witness witness;

    @BeforeAll
    static void open(@TempDir Path home) {
        desk = new Desk(TestDisplay.start(), home);
        witness = desk.witness;
    }

    @AfterAll
    static void close() {
        desk.close();
    }

    @BeforeEach
    void armAfresh() {
        witness.ungrab();
        desk.run("release_all");
        desk.core.arm(desk.game);
        witness.forget();
    }

    @Test
    void aGameThatExitsOnAKeyLeavesItUpAndReinsRunning() {
        long doomed = witness.openWindow("Exits on Q", new Rect(0, 0, 50, 50));
        desk.core.arm(doomed);
        desk.hold(Key.KEY_Q);

        witness.closeWindow(doomed);

        witness.awaitDown();
        desk.core.awaitSession("halted: target_gone");
    }

    @Test
    void aHoldEndsWithTheFocusAndDoesNotComeBack() {
        long hold = desk.hold(Key.KEY_W);

        witness.focus(desk.otherWindow);

        witness.await("W up in the game", seen -> seen.is(Kind.KEY_UP, Key.KEY_W) && seen.window() == desk.game);
        desk.core.awaitSession("paused: focus_lost");
        assertThat(desk.refusalOf("press_key", "key", "KeyE")).isEqualTo(Code.NOT_ARMED);
        witness.focus(desk.game);
        desk.core.awaitSession("armed");
        desk.run("wait", "duration_ms", 300);
        assertThat(desk.endOf(hold)).isInstanceOf(Update.Cancelled.class);
        assertThat(witness.down()).isEmpty();
        assertThat(witness.events(Kind.RAW_KEY_DOWN)).hasSize(1);
        assertThat(witness.events(Kind.KEY_DOWN)).extracting(Seen::window).containsOnly(desk.game);
    }

    @Test
    void armingPinsAFocusThatFollowedThePointer() {
        desk.run("move_pointer", "x", 5, "y", 5);
        witness.focus(X11.POINTER_ROOT);

        desk.core.arm(desk.game);

        assertThat(witness.focused()).isEqualTo(desk.game);
    }

    @Test
    void anotherInstancesWindowCannotBeArmed() {
        long console = witness.openWindow("Console", new Rect(0, 0, 50, 50));
        witness.setPid(console, desk.core.pid());

        try (Seat seat = Platform.current().openSeat(desk.display.address())) {
            assertThat(seat.desktop().whyNotArm(console)).get().asString().contains("Reins's own");
        }
    }

    @Test
    void aScreenLockersGrabEndsAHold() {
        desk.hold(Key.KEY_W);

        try (Witness locker = new Witness(desk.display)) {
            locker.grabKeyboard(locker.connection().root());

            witness.awaitDown();
            desk.core.awaitSession("paused: focus_lost");
        }
    }

    @Test
    void thePanicKeyWorksWithNumLockOn() {
        witness.person().tap(Key.NUM_LOCK);
        desk.core.awaitSession("paused: human_input");
        desk.core.resume();

        assertPanicsOn(Key.PAUSE);
    }

    @Test
    void thePanicKeyWorksWhileTheAgentHoldsShift() {
        desk.hold(Key.SHIFT_LEFT);

        assertPanicsOn(Key.PAUSE);
    }

    @Test
    void thePanicChordWorksWhileTheGameGrabsTheKeyboard() {
        witness.grabKeyboard(desk.game);

        assertPanicsOn(Key.CONTROL_LEFT, Key.SHIFT_RIGHT, Key.BACKSPACE);
    }

    @Test
    void afterAPanicEveryJobEndsAndNoneBegins() {
        List<Long> jobs = "abcdefghijklmnopqrst"
                .chars()
                .mapToObj(letter -> desk.begin("hold_key", "key", Character.toString(letter), "duration_ms", 30_000))
                .toList();

        desk.agent.run("session", "panic", Map.of());
        witness.awaitDown();
        witness.forget();

        for (long job : jobs) {
            assertThat(desk.refusalOf("press_key", "key", "KeyZ")).isEqualTo(Code.NOT_ARMED);
            assertThat(desk.endOf(job)).isInstanceOf(Update.Cancelled.class);
        }
        assertThat(witness.events(Kind.RAW_KEY_DOWN)).isEmpty();
    }

    @Test
    void aRemotePersonPausesAndTheResumeKeysHandBack() {
        desk.hold(Key.KEY_W);

        witness.remotePerson().tap(Key.KEY_E);

        desk.core.awaitSession("paused: human_input");
        witness.awaitDown();
        witness.remotePerson().tap(Key.CONTROL_LEFT, Key.SHIFT_LEFT, Key.ENTER);
        desk.core.awaitSession("armed");
    }

    @Test
    void aNudgeOfTheMousePauses() {
        desk.hold(Key.KEY_W);

        witness.person().moveBy(1, 0);

        desk.core.awaitSession("paused: human_input");
        witness.awaitDown();
    }

    @Test
    void ourOwnInputAndItsAutoRepeatNeverPause() {
        desk.hold(Key.KEY_W);
        desk.run("click", "x", 20, "y", 20);
        desk.run("scroll", "direction", "up", "amount", 2);
        desk.run("look", "dx", 100, "dy", 0, "duration_ms", 100);
        Eventually.holds("the key repeats", () -> witness.events(Kind.KEY_DOWN).size() > 3);

        assertThat(desk.core.session()).isEqualTo("armed");
        assertThat(witness.down()).containsExactly(Key.KEY_W);
    }

    private static void assertPanicsOn(Key... keys) {
        desk.hold(Key.KEY_W);

        witness.person().tap(keys);

        witness.awaitDown();
        desk.core.awaitSession("halted: panic");
        assertThat(desk.refusalOf("press_key", "key", "KeyW")).isEqualTo(Code.NOT_ARMED);
        assertThat(desk.core.session()).isEqualTo("halted: panic");
    }
}
