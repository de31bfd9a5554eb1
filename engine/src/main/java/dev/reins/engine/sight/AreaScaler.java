package dev.reins.engine.sight;

import java.util.Arrays;

/**
 * Scales packed pixels by area. Red and blue share one multiplication, and rows are blended first, in a loop that the
 * compiler vectorises; splitting a frame into planes for a library would cost more than all of this.
 */
final class AreaScaler {
    private static final int WHOLE = 256;
    private static final int RED_BLUE = 0x00FF00FF;
    private static final int GREEN = 0x0000FF00;

    private AreaScaler() {}

    static int[] scale(Frame frame, int width, int height) {
        Taps rows = new Taps(frame.height(), height);
        Taps columns = new Taps(frame.width(), width);
        int[] scaled = new int[width * height];
        int[] row = new int[frame.width()];
        int[] redBlue = new int[frame.width()];
        int[] green = new int[frame.width()];
        for (int y = 0; y < height; y++) {
            Arrays.fill(redBlue, RED_BLUE & 0x00800080);
            Arrays.fill(green, GREEN & 0x00008000);
            for (int tap = 0; tap < rows.count; tap++) {
                System.arraycopy(frame.pixels(), (rows.first[y] + tap) * row.length, row, 0, row.length);
                accumulate(row, rows.weights[y * rows.count + tap], redBlue, green);
            }
            blendColumns(redBlue, green, columns, scaled, y * width);
        }
        return scaled;
    }

    private static void accumulate(int[] row, int weight, int[] redBlue, int[] green) {
        for (int x = 0; x < row.length; x++) {
            redBlue[x] += (row[x] & RED_BLUE) * weight;
            green[x] += (row[x] & GREEN) * weight;
        }
    }

    private static void blendColumns(int[] redBlues, int[] greens, Taps columns, int[] into, int offset) {
        int at = 0;
        for (int x = 0; x < columns.first.length; x++) {
            int redBlue = 0x00800080;
            int green = 0x00008000;
            for (int from = columns.first[x], end = from + columns.count; from < end; from++) {
                int weight = columns.weights[at++];
                redBlue += (redBlues[from] >>> 8 & RED_BLUE) * weight;
                green += (greens[from] >>> 8 & GREEN) * weight;
            }
            into[offset + x] = Frame.OPAQUE | (redBlue >>> 8 & RED_BLUE) | (green >>> 8 & GREEN);
        }
    }

    /** For each new pixel along one axis, the old ones under it, with weights that sum to exactly {@link #WHOLE}. */
    private static final class Taps {
        final int count;
        final int[] first;
        final int[] weights;

        Taps(int from, int to) {
            count = Math.min(from, from % to == 0 ? from / to : from / to + 2);
            first = new int[to];
            weights = new int[to * count];
            for (int i = 0; i < to; i++) {
                long start = (long) i * from;
                first[i] = (int) Math.min(start / to, from - count);
                int given = 0;
                for (int tap = 0; tap < count; tap++) {
                    long covered = Math.clamp((first[i] + tap + 1L) * to - start, 0, from);
                    int due = (int) ((covered * WHOLE + from / 2) / from);
                    weights[i * count + tap] = due - given;
                    given = due;
                }
            }
        }
    }
}
