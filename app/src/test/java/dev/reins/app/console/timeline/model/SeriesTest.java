package dev.reins.app.console.timeline.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SeriesTest {
    @Test
    void anyRangeHasTheExtremesThatAScanFinds() {
        SplittableRandom random = new SplittableRandom(1);
        int[] values = random.ints(200_000, -1_000_000, 1_000_000).toArray();
        Series series = new Series(1 << 18);
        IntStream.range(0, values.length).forEach(i -> series.add(i, values[i]));

        for (int trial = 0; trial < 2000; trial++) {
            int from = random.nextInt(values.length);
            int to = Math.min(values.length, from + random.nextInt(1 << random.nextInt(19)));
            assertThat(series.high(from, to))
                    .isEqualTo(Arrays.stream(values, from, to).reduce(0, Math::max));
            assertThat(series.low(from, to))
                    .isEqualTo(Arrays.stream(values, from, to).reduce(0, Math::min));
        }
    }

    @Test
    void aFullSeriesKeepsItsOldSpikesAndEveryRecentSample() {
        Series series = new Series(1024);

        for (int i = 0; i < 100_000; i++) {
            series.add(i, i == 77 ? 5000 : i == 4242 ? -5000 : i % 3);
        }

        assertThat(series.size()).isLessThanOrEqualTo(1024);
        assertThat(series.valueAt(series.firstFrom(77))).isEqualTo(5000);
        assertThat(series.valueAt(series.firstFrom(4242))).isEqualTo(-5000);
        assertThat(series.size() - series.firstFrom(99_500)).isEqualTo(500);
    }
}
