package dev.reins.engine.sight;

import dev.reins.engine.geometry.Rect;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** Rows from the top, and each row from the left. */
public final class ReadingOrder {
    private ReadingOrder() {}

    public static <T> List<T> of(Collection<T> things, Function<T, Rect> boxOf) {
        List<T> downwards = things.stream()
                .sorted(Comparator.comparingInt(thing -> boxOf.apply(thing).y()))
                .toList();
        List<T> ordered = new ArrayList<>();
        int start = 0;
        while (start < downwards.size()) {
            // A row ends at the first thing that starts below the middle of any of its members.
            int middle = Integer.MAX_VALUE;
            int end = start;
            while (end < downwards.size() && boxOf.apply(downwards.get(end)).y() <= middle) {
                middle = Math.min(
                        middle, boxOf.apply(downwards.get(end++)).centre().y());
            }
            downwards.subList(start, end).stream()
                    .sorted(Comparator.comparingInt(thing -> boxOf.apply(thing).x()))
                    .forEach(ordered::add);
            start = end;
        }
        return ordered;
    }
}
