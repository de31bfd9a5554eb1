package dev.reins.platform.windows;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.input.Button;
import dev.reins.engine.input.Input;
import dev.reins.engine.input.Key;
import dev.reins.engine.input.KeyLayout.Keystroke;
import dev.reins.engine.input.ScrollDirection;
import dev.reins.engine.seat.SeatContract;
import dev.reins.engine.testing.Eventually;
import dev.reins.platform.seat.Unarmable;
import dev.reins.platform.windows.api.NativeWindow;
import dev.reins.platform.windows.api.User32;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WindowsSeatIT extends SeatContract {
    private WindowsStage stage;
    private WindowsWitness witness;

    @Override
    protected Stage openStage() {
        stage = WindowsStage.open();
        witness = stage.witness();
        return stage;
    }

    @ParameterizedTest
    @CsvSource({
        "KEY_W, 11",
        "PAGE_UP, e049",
        "NUMPAD_9, 49",
        "CONTROL_LEFT, 1d",
        "CONTROL_RIGHT, e01d",
        "ENTER, 1c",
        "NUMPAD_ENTER, e01c",
        "ARROW_LEFT, e04b",
        "F11, 57",
        "SHIFT_RIGHT, 36"
    })
    void aKeyArrivesWithItsScanCode(Key key, String scanCode) {
        tap(key);

        Eventually.passes(() ->
                assertThat(witness.seenBy("Game")).anyMatch(message -> message.startsWith("down " + scanCode + " ")));
    }

    @Test
    void aProgramThatMayBeElevatedIsNotArmed() {
        assertThat(seat.desktop().whyNotArm(game)).isEmpty();

        witness.hideRights();

        assertThat(seat.desktop().whyNotArm(game)).get().asString().contains("Run as administrator");
    }

    @Test
    void aReleaseStaysOwedWhileSuchAProgramIsInFront() {
        WindowsSink own = new WindowsSink(InputBatch.newSignature());
        witness.hideRights();

        own.release(Key.KEY_W);
        own.flush();
        assertThat(own.owesNothing()).isFalse();

        witness.clear();
        Eventually.holds("the release is made", own::owesNothing);
    }

    @Test
    void textTypedByTheLayoutArrivesExactly() {
        String text = "a<b> Zz9_|~\"";
        for (int character : text.codePoints().toArray()) {
            Keystroke stroke = seat.desktop().layout().strokeFor(character).orElseThrow();
            stroke.modifiers().forEach(sink::press);
            tap(stroke.key());
            stroke.modifiers().forEach(sink::release);
        }
        sink.flush();

        Eventually.passes(() -> assertThat(witness.typed()).isEqualTo(text));
    }

    @Test
    void capsLockChangesTheLayout() {
        tap(Key.CAPS_LOCK);
        try {
            Eventually.passes(() ->
                    assertThat(seat.desktop().layout().strokeFor('A')).contains(new Keystroke(Key.KEY_A, List.of())));
        } finally {
            tap(Key.CAPS_LOCK);
        }
        Eventually.passes(
                () -> assertThat(seat.desktop().layout().strokeFor('a')).contains(new Keystroke(Key.KEY_A, List.of())));
    }

    @Test
    void eachCornerOfTheClientAreaIsHitExactly() {
        Rect area = WindowsStage.GAME;
        for (Point corner : List.of(new Point(0, 0), new Point(799, 0), new Point(0, 599), new Point(799, 599))) {
            sink.moveTo(area.x() + corner.x(), area.y() + corner.y());
            tap(Button.LEFT);

            Eventually.passes(
                    () -> assertThat(witness.seenBy("Game")).contains("mouse 201 0 " + corner.x() + " " + corner.y()));
        }
    }

    @ParameterizedTest
    @CsvSource({"UP, 20a 120", "DOWN, 20a -120", "RIGHT, 20e 120", "LEFT, 20e -120"})
    void theWheelTurnsOneNotch(ScrollDirection direction, String message) {
        sink.scroll(direction);
        sink.flush();

        Eventually.passes(() -> assertThat(witness.seenBy("Game"))
                .filteredOn(seen -> seen.startsWith("mouse " + message + " "))
                .hasSize(1));
    }

    @Test
    void aCapturedCameraGetsEveryCount() {
        witness.capturePointer(game);
        for (int i = 0; i < 100; i++) {
            sink.moveBy(40, 0);
            sink.flush();
        }

        Eventually.passes(() -> assertThat(witness.seenBy("Game").stream()
                        .filter(message -> message.startsWith("raw "))
                        .mapToInt(message -> Integer.parseInt(message.split(" ", -1)[1]))
                        .sum())
                .isEqualTo(4000));
    }

    @Test
    void aKeyThatRepeatsIsHeardOnce() {
        witness.personPresses(Key.KEY_A);
        witness.personPresses(Key.KEY_A);
        witness.personReleases(Key.KEY_A);
        witness.personPresses(Key.KEY_A);

        assertThat(heardSoFar()).containsExactly("pressed KeyA", "released KeyA", "pressed KeyA");
    }

    @Test
    void aGameThatHasLostTheFocusStillHearsOfTheRelease() {
        sink.press(Key.KEY_W);
        sink.flush();
        Eventually.passes(() -> assertThat(witness.down()).containsExactly(Key.KEY_W));
        witness.focus(stage.otherWindow());

        sink.release(Key.KEY_W);
        sink.flush();

        Eventually.passes(() -> assertThat(witness.down()).isEmpty());
        assertThat(witness.systemDown()).isEmpty();
    }

    @Test
    void neitherTheDesktopNorAWindowOfReinsCanBeArmed() {
        try (NativeWindow own =
                NativeWindow.open("Own", User32.WS_POPUP, 0, new Rect(0, 0, 10, 10), (_, _, _) -> false)) {
            assertThat(seat.desktop().whyNotArm(own.id())).contains(Unarmable.OWN_WINDOW);
        }
        assertThat(seat.desktop().whyNotArm(User32.getDesktopWindow())).contains(Unarmable.WHOLE_SCREEN);
    }

    @Test
    void aWindowNamesItsProgram() {
        assertThat(seat.desktop().describe(game).orElseThrow().appId()).isEqualTo("java.exe");
        assertThat(seat.desktop().doubleClickMillis()).isEqualTo(500);
    }

    private void tap(Input input) {
        sink.press(input);
        sink.release(input);
        sink.flush();
    }
}
