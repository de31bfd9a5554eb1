package dev.reins.platform.image;

import static org.assertj.core.api.Assertions.assertThat;

import boofcv.struct.image.GrayU8;
import dev.reins.engine.sight.TextReader.Urgency;
import dev.reins.engine.testing.Eventually;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class TesseractReaderTest {
    @Test
    void itHoldsOneEngineOnlyWhileThereIsTextToRead() {
        try (var reader = new TesseractReader(Duration.ofMillis(300))) {
            assertThat(reader.engines()).isZero();
            for (int round = 0; round < 2; round++) {
                var reading = reader.read(new GrayU8(60, 30), Urgency.PRESS_WAITS);
                assertThat(reader.engines()).isOne();
                assertThat(reading).succeedsWithin(Eventually.PATIENCE);
                Eventually.holds("the engine has gone", () -> reader.engines() == 0);
            }
        }
    }
}
