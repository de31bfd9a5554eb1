package dev.reins.platform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reins.engine.input.Key;
import dev.reins.engine.settings.Safety;
import dev.reins.engine.testing.Eventually;
import dev.reins.platform.testing.TestDisplay;
import dev.reins.platform.testing.Witness;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class PlatformTest {
    @Test
    void macOsIsToldPlainly() {
        assertThatThrownBy(() -> Platform.of("Mac OS X")).hasMessageStartingWith("Reins cannot send input on macOS");
    }

    @Test
    void hotkeysAreHeardOnADisplayThatIsNoSeat() throws InterruptedException {
        CountDownLatch struck = new CountDownLatch(1);
        try (TestDisplay display = TestDisplay.start();
                Witness witness = new Witness(display);
                var _ = Platform.current()
                        .onHotkeys(display.address(), Safety.DEFAULTS.panicKeys(), struck::countDown)) {
            witness.person().tap(Key.CONTROL_RIGHT, Key.SHIFT_LEFT, Key.BACKSPACE);

            assertThat(struck.await(Eventually.PATIENCE.toSeconds(), TimeUnit.SECONDS))
                    .isTrue();
        }
    }
}
