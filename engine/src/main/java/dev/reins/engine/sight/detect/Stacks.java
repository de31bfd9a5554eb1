package dev.reins.engine.sight.detect;

import boofcv.struct.image.GrayU8;
import dev.reins.engine.geometry.Rect;
import java.util.Comparator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Parts two lines of a tight menu that a speck has joined into one blob. */
record Stacks(GrayU8 plane, int threshold) {
    private static final int MIN_HEIGHT = 32;
    private static final int MIN_RUNS_A_ROW = 4;

    /** A row with less than this share of the blob's mean ink is the gap between two lines. */
    private static final double GAP = 0.3;

    Stream<Blob> part(Blob blob) {
        Rect box = blob.box();
        if (box.height() < MIN_HEIGHT || blob.runs() < MIN_RUNS_A_ROW * box.height()) {
            return Stream.of(blob);
        }
        return IntStream.range(box.y() + box.height() / 3, box.bottom() - box.height() / 3)
                .mapToObj(y -> partOf(blob, y, y + 1))
                .min(Comparator.comparingInt(Blob::pixels))
                .filter(row -> row.pixels() < GAP * blob.pixels() / box.height())
                .map(row -> Stream.of(
                        partOf(blob, box.y(), row.box().y()),
                        partOf(blob, row.box().bottom(), box.bottom())))
                .orElseGet(() -> Stream.of(blob));
    }

    private Blob partOf(Blob blob, int top, int bottom) {
        int left = blob.box().right();
        int right = blob.box().x();
        int pixels = 0;
        int runs = 0;
        for (int y = top; y < bottom; y++) {
            boolean wasInk = false;
            for (int x = blob.box().x(); x < blob.box().right(); x++) {
                boolean isInk = (plane.unsafe_get(x, y) < threshold) == blob.isDark();
                if (isInk) {
                    left = Math.min(left, x);
                    right = Math.max(right, x + 1);
                    pixels++;
                    runs += wasInk ? 0 : 1;
                }
                wasInk = isInk;
            }
        }
        return new Blob(
                Rect.between(Math.min(left, right), top, right, bottom), pixels, runs, blob.ink(), blob.ground());
    }
}
