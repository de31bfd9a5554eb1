package dev.reins.app.demo;

import dev.reins.engine.geometry.Rect;
import dev.reins.engine.sight.Frame;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;

/** Finds things in a picture by their colour. */
final class Blobs {
    private static final int TOLERANCE = 48;
    private static final int LEAST_SIDE = 8;

    private Blobs() {}

    /** The box round the largest connected area of the colour. */
    static Optional<Rect> largest(Frame image, int colour) {
        var left = new BitSet();
        for (int i = 0; i < image.pixels().length; i++) {
            if (Frame.difference(image.pixels()[i], colour) < TOLERANCE) {
                left.set(i);
            }
        }
        var boxes = new ArrayList<Rect>();
        for (int seed = left.nextSetBit(0); seed >= 0; seed = left.nextSetBit(seed)) {
            boxes.add(takeArea(left, seed, image.width()));
        }
        return boxes.stream()
                .filter(box -> Math.min(box.width(), box.height()) >= LEAST_SIDE)
                .max(Comparator.comparingInt(box -> box.width() * box.height()));
    }

    private static Rect takeArea(BitSet left, int seed, int width) {
        var columns = new IntSummaryStatistics();
        var rows = new IntSummaryStatistics();
        var edge = new ArrayDeque<>(List.of(seed));
        left.clear(seed);
        while (!edge.isEmpty()) {
            int at = edge.remove();
            columns.accept(at % width);
            rows.accept(at / width);
            for (int next : new int[] {at - 1, at + 1, at - width, at + width}) {
                if (next >= 0 && Math.abs(next % width - at % width) <= 1 && left.get(next)) {
                    left.clear(next);
                    edge.add(next);
                }
            }
        }
        return new Rect(
                columns.getMin(),
                rows.getMin(),
                columns.getMax() - columns.getMin() + 1,
                rows.getMax() - rows.getMin() + 1);
    }
}
