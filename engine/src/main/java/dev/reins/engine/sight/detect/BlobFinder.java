package dev.reins.engine.sight.detect;

import boofcv.struct.image.GrayU8;
import dev.reins.engine.geometry.Rect;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Finds the blobs on both sides of a threshold in one sweep. It joins runs rather than pixels and measures each edge as
 * it passes, as a frame is swept at many thresholds and a library's labelling would cost several times as much.
 */
final class BlobFinder {
    private static final int MIN_HEIGHT = 6;
    private static final int MIN_CONTRAST = 36;
    private static final int MAX_ASPECT = 10;
    private static final double MIN_FILL = 0.12;

    // The fields of a region, in the table.
    private static final int PARENT = 0;
    private static final int LEFT = 1;
    private static final int TOP = 2;
    private static final int RIGHT = 3;
    private static final int BOTTOM = 4;
    private static final int PIXELS = 5;
    private static final int RUNS = 6;
    private static final int INK = 7;
    private static final int GROUND = 8;
    private static final int FIELDS = 9;

    private final GrayU8 plane;
    private final int maxHeight;
    private int[] table = new int[FIELDS * 1024];
    private int used;
    private Row above;
    private Row row;

    /** One row's runs, which are light and dark in turn. Run {@code i} ends where the next one starts. */
    private static final class Row {
        final int[] starts;
        final int[] regions;
        int count;
        boolean startsLight;

        Row(int width) {
            starts = new int[width + 2];
            regions = new int[width];
        }

        boolean isLight(int run) {
            return startsLight == (run % 2 == 0);
        }
    }

    BlobFinder(GrayU8 plane, int maxHeight) {
        this.plane = plane;
        this.maxHeight = maxHeight;
        above = new Row(plane.width);
        row = new Row(plane.width);
    }

    List<Blob> at(int threshold) {
        used = 0;
        above.count = 0;
        for (int y = 0; y < plane.height; y++) {
            split(y, threshold);
            join(y);
            Row spare = above;
            above = row;
            row = spare;
        }
        List<Blob> blobs = new ArrayList<>();
        for (int region = 0; region < used; region += FIELDS) {
            if (table[region + PARENT] == region && isLikeALetter(region)) {
                int runs = table[region + RUNS];
                Rect box = Rect.between(
                        table[region + LEFT], table[region + TOP], table[region + RIGHT], table[region + BOTTOM]);
                blobs.add(new Blob(
                        box,
                        table[region + PIXELS],
                        runs,
                        table[region + INK] / (2 * runs),
                        table[region + GROUND] / (2 * runs)));
            }
        }
        return blobs;
    }

    private boolean isLikeALetter(int region) {
        int width = table[region + RIGHT] - table[region + LEFT];
        int height = table[region + BOTTOM] - table[region + TOP];
        return height >= MIN_HEIGHT
                && height <= maxHeight
                && width <= MAX_ASPECT * height
                // A wide one is letters that touch, with their many strokes, or else a box.
                && (width <= 2 * height || table[region + RUNS] >= width)
                && table[region + PIXELS] >= MIN_FILL * width * height
                && Math.abs(table[region + INK] - table[region + GROUND]) >= MIN_CONTRAST * 2 * table[region + RUNS];
    }

    private void split(int y, int threshold) {
        byte[] levels = plane.data;
        int[] starts = row.starts;
        int offset = y * plane.width;
        int dark = ((levels[offset] & 0xFF) - threshold) >>> 31;
        row.startsLight = dark == 0;
        int count = 1;
        // With no branch, since texture would make one unpredictable.
        for (int x = 1; x < plane.width; x++) {
            int next = ((levels[offset + x] & 0xFF) - threshold) >>> 31;
            starts[count] = x;
            count += next ^ dark;
            dark = next;
        }
        starts[count] = plane.width;
        row.count = count;
    }

    private void join(int y) {
        int first = 0;
        for (int run = 0; run < row.count; run++) {
            int start = row.starts[run];
            int end = row.starts[run + 1];
            boolean light = row.isLight(run);
            while (first < above.count && above.starts[first + 1] < start) {
                first++;
            }
            int region = -1;
            for (int other = above.isLight(first) == light ? first : first + 1;
                    other < above.count && above.starts[other] <= end;
                    other += 2) {
                int touched = rootOf(above.regions[other]);
                region = region < 0 || region == touched ? touched : merge(region, touched);
            }
            row.regions[run] = region < 0 ? open(start, y) : region;
            add(row.regions[run], start, end, y, light);
        }
    }

    private void add(int region, int start, int end, int y, boolean light) {
        table[region + LEFT] = Math.min(table[region + LEFT], start);
        table[region + RIGHT] = Math.max(table[region + RIGHT], end);
        table[region + BOTTOM] = y + 1;
        if (y - table[region + TOP] < maxHeight) {
            table[region + PIXELS] += end - start;
            table[region + RUNS]++;
            table[region + INK] += extreme(start, y, light) + extreme(end - 2, y, light);
            table[region + GROUND] += extreme(start - 2, y, !light) + extreme(end, y, !light);
        }
    }

    /** The lighter or darker of two pixels side by side, which sees past an edge's smoothing. */
    private int extreme(int x, int y, boolean lighter) {
        int one = plane.data[y * plane.width + Math.min(Math.max(x, 0), plane.width - 1)] & 0xFF;
        int other = plane.data[y * plane.width + Math.min(Math.max(x + 1, 0), plane.width - 1)] & 0xFF;
        return lighter ? Math.max(one, other) : Math.min(one, other);
    }

    private int open(int x, int y) {
        if (used == table.length) {
            table = Arrays.copyOf(table, 2 * used);
        }
        int region = used;
        used += FIELDS;
        Arrays.fill(table, region, used, 0);
        table[region + PARENT] = region;
        table[region + LEFT] = x;
        table[region + TOP] = y;
        return region;
    }

    /** The older region takes the other in, and so keeps the right top edge. */
    private int merge(int one, int other) {
        int kept = Math.min(one, other);
        int gone = Math.max(one, other);
        table[gone + PARENT] = kept;
        table[kept + LEFT] = Math.min(table[kept + LEFT], table[gone + LEFT]);
        table[kept + RIGHT] = Math.max(table[kept + RIGHT], table[gone + RIGHT]);
        for (int field = PIXELS; field < FIELDS; field++) {
            table[kept + field] += table[gone + field];
        }
        return kept;
    }

    private int rootOf(int region) {
        int root = region;
        while (table[root + PARENT] != root) {
            table[root + PARENT] = table[table[root + PARENT] + PARENT];
            root = table[root + PARENT];
        }
        return root;
    }
}
