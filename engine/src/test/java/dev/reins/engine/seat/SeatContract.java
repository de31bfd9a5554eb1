package dev.reins.engine.seat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.input.Button;
import dev.reins.engine.input.Input;
import dev.reins.engine.input.InputSet;
import dev.reins.engine.input.Key;
import dev.reins.engine.input.KeyLayout;
import dev.reins.engine.input.KeyLayout.Keystroke;
import dev.reins.engine.input.ScrollDirection;
import dev.reins.engine.seat.SeatProbe.Focus;
import dev.reins.engine.testing.Eventually;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What every seat does. Each test begins with a US layout, and a window titled Game that has the focus. */
public abstract class SeatContract {
    /** The world around a seat, which acts on it and sees it without going through its ports. */
    public interface Stage extends AutoCloseable {
        Seat seat();

        long game();

        Rect gameArea();

        long otherWindow();

        void focus(long window);

        void destroy(long window);

        void cover(Rect screenArea);

        void capturePointer();

        void personPresses(Input input);

        void personReleases(Input input);

        void personMoves();

        Set<Input> down();

        void loseDisplay();

        /** False for an input that this stage's system files under another's name. */
        default boolean tellsApart(Input input) {
            return true;
        }

        @Override
        void close();
    }

    protected final HeardEvents heard = new HeardEvents();
    protected Seat seat;
    protected InputSink sink;
    protected SeatProbe probe;
    protected long game;
    private Stage stage;

    protected abstract Stage openStage();

    @BeforeEach
    protected void listen() {
        stage = openStage();
        seat = stage.seat();
        sink = seat.sink();
        probe = seat.probe();
        game = stage.game();
        seat.listen(heard);
        seat.watch(game);
        heardSoFar();
    }

    @AfterEach
    protected void closeStage() {
        seat.close();
        stage.close();
    }

    /** Every reason to stop that was reported up to now, found by sending a person's key in behind it. */
    protected List<String> heardSoFar() {
        probe.focusOf(game);
        stage.personPresses(Key.F12);
        stage.personReleases(Key.F12);
        return heard.through("released F12").stream()
                .filter(report -> !report.endsWith("F12") && !report.equals("focus gained"))
                .toList();
    }

    @Test
    protected void eachInputGoesDownAndComesUpAlone() {

        for (int i = 0; i < InputSet.CAPACITY; i++) {
            Input input = InputSet.inputAt(i);
            if (!stage.tellsApart(input)) {
                continue;
            }
            sink.press(input);
            sink.flush();
            awaitDown(input);

            sink.release(input);
            sink.flush();
            awaitDown();
        }
    }

    /** A window manager may hold a click back for a moment, to see whose it is. */
    private void awaitDown(Input... inputs) {
        InputSet read = new InputSet();
        Eventually.passes(() -> {
            probe.readDown(read);
            assertThat(read.toList()).containsExactly(inputs);
            assertThat(stage.down()).containsExactly(inputs);
        });
    }

    @Test
    protected void thePointerGoesWhereItIsSent() {
        sink.moveTo(300, 200);
        sink.moveBy(7, -5);
        sink.flush();

        assertThat(probe.pointer()).isEqualTo(new Point(307, 195));
    }

    @Test
    protected void ourOwnInputIsNeverAPersons() {
        Point centre = stage.gameArea().centre();
        for (int i = 0; i < 50; i++) {
            sink.moveTo(centre.x(), centre.y());
            sink.press(Key.KEY_W);
            sink.press(Button.LEFT);
            sink.moveBy(i, -1);
            sink.scroll(ScrollDirection.DOWN);
            sink.release(Button.LEFT);
            sink.release(Key.KEY_W);
            sink.flush();
        }

        assertThat(heardSoFar()).isEmpty();
    }

    @Test
    protected void aPersonIsHeardEvenAfterEventsOfOursThatChangedNothing() {
        sink.press(Key.SHIFT_LEFT);
        sink.press(Key.SHIFT_LEFT);
        sink.release(Key.SHIFT_LEFT);
        sink.release(Key.SHIFT_LEFT);
        sink.release(Button.LEFT);
        sink.moveBy(0, 0);
        sink.flush();
        probe.focusOf(game);

        stage.personPresses(Key.SHIFT_LEFT);
        stage.personReleases(Key.SHIFT_LEFT);
        stage.personPresses(Button.LEFT);
        stage.personReleases(Button.LEFT);
        stage.personMoves();

        assertThat(heardSoFar())
                .containsExactly(
                        "pressed ShiftLeft", "released ShiftLeft", "pressed MouseLeft", "released MouseLeft", "acted");
    }

    @Test
    protected void aPersonIsHeardPressingTheKeyThatWeHold() {
        sink.press(Key.KEY_W);
        sink.flush();
        probe.focusOf(game);

        stage.personPresses(Key.KEY_W);

        assertThat(heardSoFar()).containsExactly("pressed KeyW");
    }

    @Test
    protected void theFocusLeavesAndIsGivenBack() {
        assertThat(probe.focusOf(game)).isEqualTo(Focus.HELD);

        stage.focus(stage.otherWindow());
        assertThat(probe.focusOf(game)).isEqualTo(Focus.ELSEWHERE);
        heard.through("focus lost");

        probe.giveFocus(game);
        heard.through("focus gained");
        assertThat(probe.focusOf(game)).isEqualTo(Focus.HELD);
    }

    @Test
    protected void theBriefestLossOfFocusIsReported() {
        stage.focus(stage.otherWindow());
        stage.focus(game);

        heard.through("focus lost");
        heard.through("focus gained");
    }

    @Test
    protected void aDestroyedWindowIsGone() {
        stage.destroy(game);

        heard.through("focus lost");
        assertThat(probe.focusOf(game)).isEqualTo(Focus.WINDOW_GONE);
        assertThat(probe.clientArea(game)).isEmpty();
        assertThat(seat.desktop().describe(game)).isEmpty();
    }

    @Test
    protected void aWindowIsOnTopInItsClientAreaExceptUnderAPopup() {
        Rect area = stage.gameArea();
        Point corner = new Point(area.x(), area.y());
        stage.cover(Rect.at(area.centre()));

        assertThat(probe.clientArea(game)).contains(area);
        assertThat(probe.isOnTopAt(game, corner)).isTrue();
        assertThat(probe.isOnTopAt(game, corner.plus(0, -1))).isFalse();
        assertThat(probe.isOnTopAt(game, area.centre())).isFalse();
        assertThat(probe.isOnTopAt(game, area.centre().plus(1, 0))).isTrue();
    }

    @Test
    protected void aCapturedPointerIsNoticed() {
        assertThat(probe.pointerCaptured()).isFalse();

        stage.capturePointer();

        assertThat(probe.pointerCaptured()).isTrue();
    }

    @Test
    protected void theDesktopListsItsWindows() {
        assertThat(seat.desktop().windows())
                .extracting(WindowInfo::window)
                .containsExactlyInAnyOrder(game, stage.otherWindow());
        assertThat(seat.desktop().windows())
                .filteredOn(WindowInfo::active)
                .extracting(WindowInfo::title)
                .containsExactly("Game");
        assertThat(seat.desktop().whyNotArm(game)).isEmpty();
    }

    @Test
    protected void theLayoutTypesAllOfAsciiAndIsKept() {
        KeyLayout layout = seat.desktop().layout();

        assertThat(layout.strokeFor('<')).contains(new Keystroke(Key.COMMA, List.of(Key.SHIFT_LEFT)));
        assertThat(layout.strokes()).containsAllEntriesOf(FakeSeat.US.strokes());
        assertThat(layout.remappedModifiers()).isEmpty();
        assertThat(seat.desktop().layout()).isSameAs(layout);
    }

    @Test
    protected void aLostDisplayIsReportedAndThrows() {
        stage.loseDisplay();

        heard.through("seat lost");
        assertThatThrownBy(() -> probe.focusOf(game)).isInstanceOf(SeatException.class);
    }
}
