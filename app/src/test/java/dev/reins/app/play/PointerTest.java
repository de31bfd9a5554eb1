package dev.reins.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.testing.Desk;
import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.input.Button;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.testing.Eventually;
import dev.reins.platform.testing.Seen;
import dev.reins.platform.testing.Seen.Kind;
import dev.reins.platform.testing.TestDisplay;
import dev.reins.platform.testing.Witness;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a game in a decorated window receives for pointer and camera actions. */
class PointerTest {
    private static final int DOUBLE_CLICK_MILLIS = 400;

    private static Desk desk;
    private static Witness witness;

    @BeforeAll
    static void open(@TempDir Path home) {
        desk = new Desk(TestDisplay.start().withWindowManager(), home);
        witness = desk.witness;
    }

    @AfterAll
    static void close() {
        desk.close();
    }

    @BeforeEach
    void forget() {
        witness.ungrab();
        witness.forget();
    }

    @Test
    void looksSumExactlyAndAClickMovesNothing() {
        witness.capturePointer(desk.game);

        desk.run("look", "dx", 4000, "dy", 0, "duration_ms", 400);
        assertThat(witness.rawMotion()).isEqualTo(new Point(4000, 0));
        List<Seen> motions = witness.events(Kind.RAW_MOTION);
        assertThat(IntStream.range(1, motions.size()))
                .as("no motion repeats the one before, which SDL could drop")
                .noneMatch(i -> motions.get(i).point().equals(motions.get(i - 1).point()));

        witness.forget();
        desk.run("look", "dx", 0, "dy", 1, "duration_ms", 20);
        desk.run("click");
        witness.await(Kind.BUTTON_UP, Button.LEFT);
        assertThat(desk.refusalOf("click", "x", 5, "y", 5)).isEqualTo(Code.POINTER_CAPTURED);
        assertThat(witness.events(Kind.RAW_MOTION)).extracting(Seen::point).containsExactly(new Point(0, 1));
    }

    @Test
    void eachCornerIsHitExactlyWhereverTheWindowIs() {
        List<Point> corners = List.of(new Point(0, 0), new Point(799, 0), new Point(799, 599), new Point(0, 599));
        for (int left : List.of(30, 151)) {
            witness.moveWindow(desk.game, left, left);
            witness.forget();

            corners.forEach(corner -> desk.run("click", "x", corner.x(), "y", corner.y()));

            assertThat(presses(4)).extracting(Seen::point).isEqualTo(corners);
            assertThat(presses(4)).extracting(Seen::window).containsOnly(desk.game);
        }
    }

    @Test
    void aPopupOverTheSpotGetsNothing() {
        Rect area = witness.clientArea(desk.game);
        long popup = witness.openPopup(new Rect(area.x() + 40, area.y() + 40, 30, 30));

        assertThat(desk.refusalOf("click", "x", 50, "y", 50)).isEqualTo(Code.TARGET_COVERED);

        assertThat(witness.events(Kind.RAW_BUTTON_DOWN)).isEmpty();
        witness.closeWindow(popup);
    }

    @Test
    void aGameThatDrawsItsOwnCursorCanBeDraggedIn() {
        witness.hideCursor(desk.game);

        desk.run("drag", "from_x", 100, "from_y", 100, "to_x", 400, "to_y", 120);

        assertThat(witness.await(Kind.BUTTON_UP, Button.LEFT).point()).isEqualTo(new Point(400, 120));
    }

    @Test
    void twoClicksAreNoDoubleClick() {
        for (String action : List.of("click", "click", "double_click")) {
            desk.run(action, "x", 300, "y", 300);
        }

        List<Seen> presses = presses(4);
        assertThat(IntStream.range(1, 4)
                        .mapToObj(i -> presses.get(i).serverMillis()
                                        - presses.get(i - 1).serverMillis()
                                <= DOUBLE_CLICK_MILLIS))
                .as("whether each press continues the one before")
                .containsExactly(false, false, true);
    }

    @Test
    void scrollingDownByThreeIsThreeNotchesDown() {
        desk.run("scroll", "x", 200, "y", 200, "direction", "down", "amount", 3);

        assertThat(presses(3)).extracting(Seen::detail).containsExactly(5, 5, 5);
    }

    /** The window manager passes each press on, a moment later. */
    private static List<Seen> presses(int count) {
        Eventually.passes(() -> assertThat(witness.events(Kind.BUTTON_DOWN)).hasSize(count));
        return witness.events(Kind.BUTTON_DOWN);
    }
}
