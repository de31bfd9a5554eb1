package dev.reins.engine.provider.screen;

import dev.reins.engine.geometry.Rect;
import dev.reins.engine.sight.Patch;
import dev.reins.engine.sight.ReadingOrder;
import java.util.List;
import java.util.stream.IntStream;

/** A mark, with what its box showed when it was observed. */
record KeptMark(Mark mark, Patch patch) {
    Rect box() {
        return mark.box();
    }

    boolean isCallers() {
        return mark.source() == Mark.Source.CALLER;
    }

    /** The same marks in reading order, numbered from {@code first}. */
    static List<KeptMark> numbered(List<KeptMark> marks, int first) {
        List<KeptMark> ordered = ReadingOrder.of(marks, KeptMark::box);
        return IntStream.range(0, ordered.size())
                .mapToObj(i -> new KeptMark(ordered.get(i).mark.numbered(first + i), ordered.get(i).patch))
                .toList();
    }
}
