package dev.reins.platform.x11;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.input.Button;
import dev.reins.engine.input.Key;
import dev.reins.engine.input.KeyLayout.Keystroke;
import dev.reins.engine.input.Modifier;
import dev.reins.engine.input.ScrollDirection;
import dev.reins.engine.seat.SeatContract;
import dev.reins.engine.seat.SeatProbe.Focus;
import dev.reins.engine.testing.Eventually;
import dev.reins.platform.testing.Seen;
import dev.reins.platform.testing.Seen.Kind;
import dev.reins.platform.testing.TestDisplay;
import dev.reins.platform.testing.Witness;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The contract on a display with no window manager, and what is particular to X11. */
class X11SeatTest extends SeatContract {
    private X11Stage stage;
    private Witness witness;

    @Override
    protected Stage openStage() {
        stage = X11Stage.on(TestDisplay.start());
        witness = stage.witness();
        return stage;
    }

    @Test
    void keysHaveTheirEvdevCodes() {
        witness.forget();
        List.of(Key.KEY_W, Key.PAGE_UP, Key.NUMPAD_9, Key.CONTROL_RIGHT, Key.PAUSE)
                .forEach(sink::press);
        sink.flush();
        probe.focusOf(game);

        assertThat(witness.events(Kind.RAW_KEY_DOWN)).extracting(Seen::detail).containsExactly(25, 112, 81, 105, 127);
    }

    @Test
    void aPersonAtTheDevicesIsHeard() {
        witness.person().tap(Key.KEY_E);
        witness.remotePerson().scroll(ScrollDirection.UP);
        witness.person().moveBy(2, 0);

        assertThat(heardSoFar()).containsExactly("pressed KeyE", "released KeyE", "acted", "acted");
    }

    @Test
    void autoRepeatIsNoPerson() {
        witness.forget();
        sink.press(Key.KEY_W);
        sink.flush();
        Eventually.holds("the key repeats", () -> witness.events(Kind.KEY_DOWN).size() > 2);

        assertThat(heardSoFar()).isEmpty();
    }

    @Test
    void theFocusMayBeInAChild() {
        witness.focus(witness.openChild(game, new Rect(1, 1, 10, 10)));

        assertThat(probe.focusOf(game)).isEqualTo(Focus.HELD);
        assertThat(heardSoFar()).isEmpty();
    }

    @Test
    void underPointerRootTheFocusFollowsThePointer() {
        witness.focus(X11.POINTER_ROOT);
        assertThat(probe.focusOf(game)).isEqualTo(Focus.HELD);
        heard.through("focus lost");
        heard.through("focus gained");

        witness.remotePerson().moveTo(1000, 100);

        assertThat(probe.focusOf(game)).isEqualTo(Focus.ELSEWHERE);
        heard.through("focus lost");
    }

    @Test
    void anotherProgramsKeyboardGrabTakesTheFocus() {
        try (Witness locker = new Witness(stage.display())) {
            locker.grabKeyboard(locker.connection().root());
            assertThat(probe.focusOf(game)).isEqualTo(Focus.ELSEWHERE);
            heard.through("focus lost");
        }

        heard.through("focus gained");
        assertThat(probe.focusOf(game)).isEqualTo(Focus.HELD);
    }

    @Test
    void theGamesOwnKeyboardGrabDoesNot() {
        witness.grabKeyboard(game);
        assertThat(probe.focusOf(game)).isEqualTo(Focus.HELD);
        assertThat(seat.desktop().focusOf(game))
                .as("to one who missed its start")
                .isEqualTo(Focus.HELD);
        witness.ungrab();

        assertThat(probe.focusOf(game)).isEqualTo(Focus.HELD);
        assertThat(heardSoFar()).isEmpty();
    }

    @Test
    void aLockerThatWasThereFirstHasTheFocus() {
        try (Witness locker = new Witness(stage.display())) {
            locker.grabKeyboard(locker.openPopup(new Rect(0, 0, 1280, 800)));

            assertThat(seat.desktop().focusOf(game)).isEqualTo(Focus.ELSEWHERE);
        }
    }

    @Test
    void aGameThatLostTheFocusStillHearsTheRelease() {
        sink.press(Key.KEY_W);
        sink.flush();
        witness.await(Kind.KEY_DOWN, Key.KEY_W);
        witness.focus(stage.otherWindow());

        sink.release(Key.KEY_W);
        sink.flush();

        witness.await("W up in the game", seen -> seen.is(Kind.KEY_UP, Key.KEY_W) && seen.window() == game);
    }

    @Test
    void aGrabbedPointerThatShowsIsNotCaptured() {
        witness.grabPointer(game);

        assertThat(probe.pointerCaptured()).isFalse();
    }

    @Test
    void anOverlayThatLetsClicksThroughCoversNothing() {
        witness.letClicksThrough(witness.openPopup(new Rect(0, 0, 1280, 800)));

        assertThat(probe.isOnTopAt(game, stage.gameArea().centre())).isTrue();
    }

    @Test
    void theOffScreenPartOfAWindowCannotBeClicked() {
        witness.moveWindow(game, -50, 0);

        assertThat(probe.isOnTopAt(game, new Point(-10, 10))).isFalse();
    }

    @Test
    void theLeftButtonIsLeftForALeftHandedPerson() {
        witness.swapButtons();
        probe.focusOf(game);

        sink.press(Button.LEFT);
        sink.flush();

        assertThat(witness.await("a button", seen -> seen.kind() == Kind.BUTTON_DOWN)
                        .input())
                .isEqualTo(Button.LEFT);
        assertThat(heardSoFar()).isEmpty();
        sink.release(Button.LEFT);
        sink.flush();
        witness.awaitDown();
    }

    @Test
    void theLayoutFollowsTheKeymapTheGroupAndCapsLock() {
        stage.display().withLayout("fr,us", "-option", "grp:sclk_toggle");
        awaitStroke('a', Key.KEY_Q);
        awaitStroke('é', Key.DIGIT_2);
        awaitStroke('#', Key.DIGIT_3, Key.ALT_RIGHT);
        awaitStroke('<', Key.INTL_BACKSLASH);

        witness.remotePerson().tap(Key.CAPS_LOCK);
        awaitStroke('a', Key.KEY_Q, Key.SHIFT_LEFT);

        witness.remotePerson().tap(Key.SCROLL_LOCK);
        awaitStroke('A', Key.KEY_A);
    }

    @Test
    void capsLockAsControlIsKnownForControl() {
        stage.display().withLayout("us", "-option", "ctrl:nocaps");

        Eventually.passes(() -> assertThat(seat.desktop().layout().keysActingAs(Modifier.CONTROL))
                .contains(Key.CAPS_LOCK));
    }

    @Test
    void theRootAndReinssOwnWindowsCannotBeArmed() {
        witness.setPid(stage.otherWindow(), ProcessHandle.current().pid());
        long inside = witness.openChild(stage.otherWindow(), new Rect(0, 0, 5, 5));

        assertThat(seat.desktop().whyNotArm(witness.connection().root()))
                .get()
                .asString()
                .contains("whole screen");
        assertThat(seat.desktop().whyNotArm(inside)).get().asString().contains("Reins's own");
    }

    @Test
    void aNumberTooLargeForAWindowIsNoWindow() {
        assertThat(probe.focusOf(game + (1L << 32))).isEqualTo(Focus.WINDOW_GONE);
    }

    @Test
    void aTickAllocatesNothing() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        tick(200);
        long before = threads.getCurrentThreadAllocatedBytes();

        tick(1000);

        assertThat(threads.getCurrentThreadAllocatedBytes() - before)
                .as("bytes in 1000 ticks")
                .isLessThan(1000);
    }

    private void tick(int times) {
        for (int i = 0; i < times; i++) {
            probe.focusOf(game);
            sink.press(Key.KEY_W);
            sink.press(Button.LEFT);
            sink.moveBy(1, 0);
            sink.release(Button.LEFT);
            sink.release(Key.KEY_W);
            sink.flush();
        }
    }

    private void awaitStroke(char typed, Key key, Key... modifiers) {
        Eventually.passes(() ->
                assertThat(seat.desktop().layout().strokeFor(typed)).contains(new Keystroke(key, List.of(modifiers))));
    }
}
