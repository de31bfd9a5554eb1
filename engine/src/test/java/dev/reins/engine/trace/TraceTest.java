package dev.reins.engine.trace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.engine.geometry.Point;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TraceTest {
    @Test
    void readerThatFallsBehindGetsTheLatestAndIsToldHowManyItLost() {
        Trace trace = new Trace();
        Trace.Reader reader = trace.reader();
        for (int i = 0; i < 40_000; i++) {
            trace.add(Trace.Kind.MOVE_BY, i, -i, i, 7);
        }
        List<Point> read = new ArrayList<>();
        long lost = reader.drain((_, _, first, second, _) -> read.add(new Point(first, second)));
        assertThat(lost).isPositive().isEqualTo(40_000 - read.size());
        assertThat(read.getLast()).isEqualTo(new Point(-39_999, 39_999));
        assertThat(read.getFirst().y()).isEqualTo(lost);
    }
}
