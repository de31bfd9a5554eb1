package dev.reins.platform.windows;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.engine.input.Key;
import java.util.EnumSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InputBatchTest {
    @ParameterizedTest
    @CsvSource({"0, 1366", "0, 1920", "-2560, 6400", "-3840, 11520"})
    void everyPixelOfSeveralMonitorsIsHitWhetherWindowsTruncatesOrRounds(int first, int pixels) {
        for (int pixel = first; pixel < first + pixels; pixel++) {
            long absolute = InputBatch.absolute(pixel, first, pixels);

            assertThat(first + absolute * pixels / 65_536).isEqualTo(pixel);
            assertThat(first + Math.round(absolute * pixels / 65_535.0)).isEqualTo(pixel);
        }
    }

    @Test
    void everyKeyHasAScanCodeOfItsOwn() {
        for (Key key : EnumSet.complementOf(EnumSet.of(Key.PAUSE))) {
            assertThat(ScanCodes.key(ScanCodes.of(key), 0)).isEqualTo(key);
        }
    }

    @ParameterizedTest
    @CsvSource({"0x1D, 0x13", "0x45, 0x13", "0xE046, 0x03"})
    void pauseIsKnownWhateverElseIsDown(int scanCode, int virtualKey) {
        assertThat(ScanCodes.key(scanCode, virtualKey)).isEqualTo(Key.PAUSE);
    }
}
