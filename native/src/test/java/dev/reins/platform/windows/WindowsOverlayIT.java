package dev.reins.platform.windows;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.testing.Eventually;
import dev.reins.platform.window.Overlay;
import dev.reins.platform.windows.api.Screen;
import dev.reins.platform.windows.api.User32;
import org.junit.jupiter.api.Test;

class WindowsOverlayIT {
    @Test
    void aSignLiesOnTopAndTakesNeitherTheFocusNorAClick() {
        WindowsWitness witness = WindowsWitness.afresh();
        long game = witness.openGame(new Rect(100, 50, 320, 200));
        Rect place = new Rect(150, 60, 40, 20);
        try (Overlay sign = new WindowsOverlay()) {
            sign.show(new Overlay.Picture(40, 20, new int[40 * 20]), new Point(place.x(), place.y()));

            Eventually.passes(() ->
                    assertThat(Screen.visibleFrame(Screen.stack().getFirst())).isEqualTo(place));
            assertThat(Screen.windowAt(place.centre())).isEqualTo(game);
            assertThat(User32.getForegroundWindow()).isEqualTo(game);

            sign.hide();
            Eventually.passes(() -> assertThat(Screen.stack()).containsExactly(game));
        } finally {
            witness.clear();
        }
    }
}
