package dev.reins.engine.calibration.vision;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The parts of a game's picture that stay put when the camera turns: its HUD, a weapon, black bars.
 *
 * @param rows a grid of square cells from the top left, {@code #} for a still one and {@code .} for one that moves
 */
public record StillMask(List<String> rows) {
    public static final StillMask NONE = new StillMask(List.of());

    private static final int COLUMNS = 40;
    private static final char STILL = '#';

    public StillMask {
        rows = List.copyOf(rows);
        if (rows.stream().anyMatch(row -> row.length() != COLUMNS)) {
            throw new IllegalArgumentException("each row of the mask must have " + COLUMNS + " cells");
        }
    }

    boolean covers(double u, double v) {
        int row = (int) (v * COLUMNS + rows.size() / 2.0);
        int column = (int) ((u + 0.5) * COLUMNS);
        return row >= 0
                && row < rows.size()
                && column >= 0
                && column < COLUMNS
                && rows.get(row).charAt(column) == STILL;
    }

    /** Learns which pixels never change, from pictures of one size that look all round. */
    public static final class Survey {
        private static final float LEAST_CHANGE = 1.5f;
        private static final double STILL_SHARE = 0.08;

        private final Plane first;
        private final boolean[] changed;

        public Survey(Picture start) {
            first = start.level(0);
            changed = new boolean[first.values.length];
        }

        public void add(Picture picture) {
            float[] values = picture.level(0).values;
            for (int i = 0; i < changed.length; i++) {
                changed[i] |= Math.abs(values[i] - first.values[i]) > LEAST_CHANGE;
            }
        }

        public StillMask mask() {
            int height = Math.ceilDiv(COLUMNS * first.height, first.width);
            int[][] still = new int[height][COLUMNS];
            for (int i = 0; i < changed.length; i++) {
                int row = (int) (first.v(Math.floorDiv(i, first.width)) * COLUMNS + height / 2.0);
                int column = i % first.width * COLUMNS / first.width;
                still[Math.clamp(row, 0, height - 1)][column] += changed[i] ? 0 : 1;
            }
            double most = STILL_SHARE * Math.pow(first.width / (double) COLUMNS, 2);
            return new StillMask(Arrays.stream(still)
                    .map(row -> Arrays.stream(row)
                            .mapToObj(count -> count > most ? "#" : ".")
                            .collect(Collectors.joining()))
                    .toList());
        }

        /** The share of the width that shows the world, which black bars make less than 1. */
        public double movingWidth() {
            var columns = changedPixels().map(i -> i % first.width).summaryStatistics();
            return Math.min(1, (columns.getMax() - columns.getMin() + 1) / first.scale);
        }

        /** The middle of the rows that are mostly world, as a {@link Spot}'s {@code v}. */
        public double movingMiddle() {
            int[] perRow = new int[first.height];
            changedPixels().forEach(i -> perRow[i / first.width]++);
            int most = Arrays.stream(perRow).max().orElse(0);
            var rows = IntStream.range(0, first.height)
                    .filter(y -> perRow[y] >= most / 2)
                    .summaryStatistics();
            return first.v((rows.getMin() + rows.getMax()) / 2.0);
        }

        private IntStream changedPixels() {
            return IntStream.range(0, changed.length).filter(i -> changed[i]);
        }
    }
}
