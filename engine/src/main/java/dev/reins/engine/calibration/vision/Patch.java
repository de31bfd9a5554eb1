package dev.reins.engine.calibration.vision;

import dev.reins.engine.geometry.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A small square with a corner or texture in it, which can be found again to a fraction of a pixel. */
final class Patch {
    private static final int RADIUS = 5;
    private static final int SIDE = 2 * RADIUS + 1;
    private static final int CELLS_ACROSS = 20;
    private static final int TRIES_ACROSS_A_CELL = 3;

    /** The mean squared gradient, in grey levels, in the direction that has least. Below it is only rounding. */
    private static final double LEAST_CORNERNESS = 0.04;

    private static final double LEAST_CORRELATION = 0.75;
    private static final double STILL_PIXELS = 0.12;

    private final Plane plane;
    private final int x;
    private final int y;
    private final float[] centred = new float[SIDE * SIDE];
    private final double norm;
    private final Slopes slopes;

    /** The sums of the gradients' products. */
    private record Slopes(double xx, double xy, double yy) {
        static Slopes around(Plane plane, int x, int y, int stride) {
            double xx = 0;
            double xy = 0;
            double yy = 0;
            for (int row = y - RADIUS; row <= y + RADIUS; row += stride) {
                for (int column = x - RADIUS; column <= x + RADIUS; column += stride) {
                    float across = slopeAcross(plane, column, row);
                    float down = slopeDown(plane, column, row);
                    xx += across * across;
                    xy += across * down;
                    yy += down * down;
                }
            }
            return new Slopes(xx, xy, yy);
        }

        double weakest() {
            return (xx + yy - Math.sqrt((xx - yy) * (xx - yy) + 4 * xy * xy)) / 2;
        }
    }

    private Patch(Plane plane, int x, int y) {
        this.plane = plane;
        this.x = x;
        this.y = y;
        slopes = Slopes.around(plane, x, y, 1);
        float mean = 0;
        for (int i = 0; i < centred.length; i++) {
            centred[i] = plane.at(x - RADIUS + i % SIDE, y - RADIUS + i / SIDE);
            mean += centred[i] / centred.length;
        }
        double squares = 0;
        for (int i = 0; i < centred.length; i++) {
            centred[i] -= mean;
            squares += centred[i] * centred[i];
        }
        norm = Math.sqrt(squares);
    }

    /** The best one in each cell of a grid, so that no busy part of the picture outvotes the rest. */
    static List<Patch> chooseIn(Plane plane) {
        int cell = Math.max(SIDE - 2, plane.width / CELLS_ACROSS);
        int stride = Math.ceilDiv(cell, TRIES_ACROSS_A_CELL);
        int margin = RADIUS + 3;
        var patches = new ArrayList<Patch>();
        for (int top = margin; top < plane.height - margin; top += cell) {
            for (int left = margin; left < plane.width - margin; left += cell) {
                double best = -1;
                Point corner = new Point(left, top);
                for (int y = top; y < Math.min(top + cell, plane.height - margin); y += stride) {
                    for (int x = left; x < Math.min(left + cell, plane.width - margin); x += stride) {
                        double cornerness = Slopes.around(plane, x, y, 2).weakest();
                        if (cornerness > best) {
                            best = cornerness;
                            corner = new Point(x, y);
                        }
                    }
                }
                var patch = new Patch(plane, corner.x(), corner.y());
                if (patch.slopes.weakest() > LEAST_CORNERNESS * SIDE * SIDE) {
                    patches.add(patch);
                }
            }
        }
        return patches;
    }

    Spot spot() {
        return new Spot(plane.u(x), plane.v(y));
    }

    boolean avoids(StillMask mask) {
        return !mask.covers(plane.u(x), plane.v(y));
    }

    /** Whether the other plane shows the same thing in the same place. */
    boolean isUnmovedIn(Plane other) {
        double squares = 0;
        for (int row = y - RADIUS; row <= y + RADIUS; row++) {
            for (int column = x - RADIUS; column <= x + RADIUS; column++) {
                float change = other.at(column, row) - plane.at(column, row);
                squares += change * change;
            }
        }
        return squares < STILL_PIXELS * STILL_PIXELS * (slopes.xx + slopes.yy) / 2;
    }

    /**
     * What the other plane has around the place where the warp puts this patch, straightened to match it. Null if any
     * of that is out of the picture.
     */
    float @Nullable [] surroundIn(Plane other, Warp warp, int reach) {
        int side = SIDE + 2 * reach;
        float[] surround = new float[side * side];
        for (int row = 0; row < side; row++) {
            double v = plane.v(y - RADIUS - reach + row);
            for (int column = 0; column < side; column++) {
                double u = plane.u(x - RADIUS - reach + column);
                float value = other.sample(warp.u(u, v), warp.v(u, v));
                if (Float.isNaN(value)) {
                    return null;
                }
                surround[row * side + column] = value;
            }
        }
        return surround;
    }

    /** Finds the whole pixel by normalised correlation, then the fraction by one Lucas-Kanade step. */
    Optional<Match> findIn(float[] surround, Warp warp, int reach) {
        int side = SIDE + 2 * reach;
        Fit best = fitAt(surround, side, reach, reach);
        for (int top = 0; top <= 2 * reach; top++) {
            for (int left = 0; left <= 2 * reach; left++) {
                Fit fit = fitAt(surround, side, left, top);
                best = fit.correlation > best.correlation ? fit : best;
            }
        }
        if (!(best.correlation > LEAST_CORRELATION)) {
            return Optional.empty();
        }
        double pullAcross = 0;
        double pullDown = 0;
        for (int i = 0; i < centred.length; i++) {
            int column = i % SIDE;
            int row = i / SIDE;
            double error =
                    centred[i] - (surround[(best.top + row) * side + best.left + column] - best.mean) * best.gain;
            pullAcross += error * slopeAcross(plane, x - RADIUS + column, y - RADIUS + row);
            pullDown += error * slopeDown(plane, x - RADIUS + column, y - RADIUS + row);
        }
        double determinant = slopes.xx * slopes.yy - slopes.xy * slopes.xy;
        double dx = best.left - reach + (slopes.yy * pullAcross - slopes.xy * pullDown) / determinant;
        double dy = best.top - reach + (slopes.xx * pullDown - slopes.xy * pullAcross) / determinant;
        return Optional.of(new Match(spot(), warp.of(new Spot(plane.u(x + dx), plane.v(y + dy)))));
    }

    private record Fit(int left, int top, double correlation, double mean, double gain) {}

    private Fit fitAt(float[] surround, int side, int left, int top) {
        // Sums are taken about one of the values, which keeps them small enough for floats.
        float base = surround[top * side + left];
        float sum = 0;
        float squares = 0;
        float product = 0;
        for (int row = 0; row < SIDE; row++) {
            for (int column = 0; column < SIDE; column++) {
                float value = surround[(top + row) * side + left + column] - base;
                sum += value;
                squares += value * value;
                product += value * centred[row * SIDE + column];
            }
        }
        double spread = Math.sqrt(Math.max(squares - sum * sum / centred.length, 1e-3));
        return new Fit(left, top, product / (spread * norm), base + sum / centred.length, norm / spread);
    }

    private static float slopeAcross(Plane plane, int x, int y) {
        return (plane.at(x + 1, y) - plane.at(x - 1, y)) / 2;
    }

    private static float slopeDown(Plane plane, int x, int y) {
        return (plane.at(x, y + 1) - plane.at(x, y - 1)) / 2;
    }
}
