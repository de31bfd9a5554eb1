package dev.reins.engine.sight;

import java.util.Arrays;
import java.util.stream.IntStream;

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
        // An odd number of taps is paired with one of no weight, which may lie past the end.
        long[] blended = new long[frame.width() + 1];
        long[] sums = new long[width];
        for (int y = 0; y < height; y++) {
            Arrays.fill(redBlue, RED_BLUE & 0x00800080);
            Arrays.fill(green, GREEN & 0x00008000);
            for (int tap = 0; tap < rows.count; tap++) {
                System.arraycopy(frame.pixels(), (rows.first[y] + tap) * row.length, row, 0, row.length);
                accumulate(row, rows.weights[tap][y], redBlue, green);
            }
            pack(redBlue, green, blended);
            blendColumns(blended, columns, sums);
            unpack(sums, scaled, y * width);
        }
        return scaled;
    }

    private static void accumulate(int[] row, int weight, int[] redBlue, int[] green) {
        for (int x = 0; x < row.length; x++) {
            redBlue[x] += (row[x] & RED_BLUE) * weight;
            green[x] += (row[x] & GREEN) * weight;
        }
    }

    /** All three colours in one number, with room above each. */
    private static void pack(int[] redBlue, int[] green, long[] into) {
        for (int x = 0; x < green.length; x++) {
            into[x] = (redBlue[x] >>> 8 & RED_BLUE) | (long) (green[x] >>> 8 & GREEN) << 32;
        }
    }

    /** Two taps at a time: a loop over one pixel's few taps spends most of its time starting and stopping. */
    private static void blendColumns(long[] row, Taps columns, long[] sums) {
        Arrays.fill(sums, 0x00008000_00800080L);
        for (int tap = 0; tap < columns.count; tap += 2) {
            gather(row, columns.first, tap, columns.weights[tap], columns.weights[tap + 1], sums);
        }
    }

    private static void gather(long[] row, int[] first, int tap, int[] left, int[] right, long[] sums) {
        for (int x = 0; x < sums.length; x++) {
            int at = first[x] + tap;
            sums[x] += row[at] * left[x] + row[at + 1] * right[x];
        }
    }

    private static void unpack(long[] sums, int[] into, int offset) {
        for (int x = 0; x < sums.length; x++) {
            into[offset + x] = Frame.OPAQUE | ((int) sums[x] >>> 8 & RED_BLUE) | ((int) (sums[x] >>> 40) & GREEN);
        }
    }

    /** For each new pixel along one axis, the old ones under it, with weights that sum to exactly {@link #WHOLE}. */
    private static final class Taps {
        final int count;
        final int[] first;
        final int[][] weights;

        Taps(int from, int to) {
            count = IntStream.range(0, to)
                    .map(i -> (int) (Math.ceilDiv((i + 1L) * from, to) - (long) i * from / to))
                    .max()
                    .orElseThrow();
            first = new int[to];
            weights = new int[count + count % 2][to];
            for (int i = 0; i < to; i++) {
                long start = (long) i * from;
                first[i] = (int) Math.min(start / to, from - count);
                int given = 0;
                for (int tap = 0; tap < count; tap++) {
                    long covered = Math.clamp((first[i] + tap + 1L) * to - start, 0, from);
                    int due = (int) ((covered * WHOLE + from / 2) / from);
                    weights[tap][i] = due - given;
                    given = due;
                }
            }
        }
    }
}
