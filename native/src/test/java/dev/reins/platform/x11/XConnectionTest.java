package dev.reins.platform.x11;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.input.Button;
import dev.reins.engine.input.Key;
import dev.reins.engine.seat.DisplayAddress;
import dev.reins.engine.seat.SeatException;
import dev.reins.platform.testing.Seen.Kind;
import dev.reins.platform.testing.TestDisplay;
import dev.reins.platform.testing.Witness;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class XConnectionTest {
    @Test
    void aLostDisplayIsAnException() {
        TestDisplay display = TestDisplay.start();
        try (XConnection x = XConnection.open(display.address())) {
            display.close();

            assertThatThrownBy(x::sync).isInstanceOf(SeatException.class).hasMessageContaining("was lost");
            assertThatThrownBy(x::waitForEvent).isInstanceOf(SeatException.class);
        }
    }

    @Test
    void theWrongCookieOpensNothing(@TempDir Path directory) throws IOException {
        XAuthority.create(directory.resolve("other"));
        try (TestDisplay display = TestDisplay.start()) {
            DisplayAddress wrong =
                    new DisplayAddress(display.address().name(), Optional.of(directory.resolve("other")));

            assertThatThrownBy(() -> XConnection.open(wrong)).hasMessageContaining("Cannot open the display");
        }
    }

    @Test
    void eventsOfEveryLengthArriveWhole() {
        try (TestDisplay display = TestDisplay.start().withWindowManager().withLayout("fr");
                Witness witness = new Witness(display)) {
            long window = witness.openWindow("Game", new Rect(10, 10, 300, 200));
            witness.focus(window);
            witness.capturePointer(window);

            witness.person().press(Key.KEY_W, Button.RIGHT);
            witness.person().moveBy(3, -4);
            witness.remotePerson().moveBy(0, 9);
            witness.remotePerson().press(Button.BACK);

            assertThat(witness.await(Kind.KEY_DOWN, Key.KEY_W).window()).isEqualTo(window);
            assertThat(witness.rawMotion()).isEqualTo(new Point(3, 5));
            assertThat(witness.down()).containsExactlyInAnyOrder(Key.KEY_W, Button.RIGHT, Button.BACK);
        }
    }
}
