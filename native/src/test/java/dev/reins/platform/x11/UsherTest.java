package dev.reins.platform.x11;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.seat.Seat;
import dev.reins.engine.seat.SeatProbe.Focus;
import dev.reins.engine.seat.WindowInfo;
import dev.reins.engine.sight.Frame;
import dev.reins.engine.testing.Eventually;
import dev.reins.platform.testing.Poster;
import dev.reins.platform.testing.TestDisplay;
import dev.reins.platform.testing.Witness;
import dev.reins.platform.x11.capture.X11Frames;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class UsherTest {
    private static final Rect SCREEN = new Rect(0, 0, 1280, 800);
    private static final Rect AREA = new Rect(100, 80, 320, 240);

    private final TestDisplay display = TestDisplay.start();
    private final Usher usher = new Usher(display.address());
    private final Witness game = new Witness(display);
    private final Witness stranger = new Witness(display);
    private final Seat seat = X11Seat.open(display.address(), new X11Frames(display.address()));
    private final long window = game.openWindow("Game", AREA);

    @BeforeEach
    void waitForTheFocus() {
        Eventually.holds("the game has the focus", () -> game.focused() == window);
        assertThat(seat.probe().focusOf(window)).isEqualTo(Focus.HELD);
    }

    @AfterEach
    void close() {
        seat.close();
        game.close();
        stranger.close();
        usher.close();
        display.close();
    }

    @Test
    void aWindowFillsTheScreenForAsLongAsItAsksTo() {
        game.askForFullScreen(window, true);
        awaitArea(window, SCREEN);
        game.askForFullScreen(window, false);
        awaitArea(window, AREA);

        game.closeWindow(window);
        awaitArea(game.openFullScreen(AREA), SCREEN);
    }

    @Test
    void theGamesOwnMenuIsSeenAndTakesInputAndAStrangersWindowIsNeither() {
        Frame picture = Poster.noise(1, 320, 240);
        Frame items = Poster.noise(2, 100, 60);
        Poster.show(game, window, picture);
        long menu = game.openMenu(window, new Rect(360, 100, 100, 60));
        Poster.show(game, menu, items);
        game.grabKeyboard(menu);
        stranger.openPopup(new Rect(100, 200, 50, 50));

        assertThat(seat.desktop().windows()).extracting(WindowInfo::window).containsExactly(window);
        Frame seen = seat.frames().capture(window);
        assertThat(seen.crop(new Rect(260, 20, 60, 60)).pixels())
                .isEqualTo(items.crop(new Rect(0, 0, 60, 60)).pixels());
        Rect rest = new Rect(0, 0, 260, 240);
        assertThat(seen.crop(rest).pixels()).isEqualTo(picture.crop(rest).pixels());
        assertThat(seat.probe().focusOf(window)).isEqualTo(Focus.HELD);
        assertThat(seat.probe().isOnTopAt(window, new Point(370, 110))).isTrue();
        assertThat(seat.probe().isOnTopAt(window, new Point(110, 210))).isFalse();
    }

    @Test
    void aDialogGoesOverTheGameWhichGrowsToHoldItAndKeepsItsFocus() {
        long dialog = game.openDialog(window, new Rect(0, 0, 400, 100));
        Eventually.holds("the dialog has the focus", () -> game.focused() == dialog);

        assertThat(game.clientArea(window)).isEqualTo(new Rect(100, 80, 400, 240));
        assertThat(game.clientArea(dialog)).isEqualTo(new Rect(100, 150, 400, 100));
        assertThat(seat.probe().focusOf(window)).isEqualTo(Focus.HELD);

        seat.probe().giveFocus(window);
        assertThat(game.focused()).isEqualTo(dialog);

        game.closeWindow(dialog);
        Eventually.holds("the game has the focus back", () -> game.focused() == window);
    }

    @Test
    void aStrangersFocusOrGrabIsNotTheGames() {
        long other = stranger.openWindow("Browser", new Rect(600, 80, 100, 100));
        stranger.grabKeyboard(other);
        assertThat(seat.probe().focusOf(window)).isEqualTo(Focus.ELSEWHERE);

        stranger.ungrab();
        stranger.focus(other);
        assertThat(seat.probe().focusOf(window)).isEqualTo(Focus.ELSEWHERE);
    }

    private void awaitArea(long which, Rect area) {
        Eventually.holds(
                "the window is at " + area, () -> game.clientArea(which).equals(area));
    }
}
