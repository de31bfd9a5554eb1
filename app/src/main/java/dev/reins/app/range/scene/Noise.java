package dev.reins.app.range.scene;

/** Repeatable randomness over a plane, from 0 to 1. */
final class Noise {
    private Noise() {}

    static double cell(int x, int y) {
        int hash = x * 0x27D4EB2D + y * 0x165667B1;
        hash = (hash ^ (hash >>> 15)) * 0x2C1B3C6D;
        return (((hash ^ (hash >>> 13)) * 0x297A2D39) >>> 8) * 0x1p-24;
    }

    static double smooth(double x, double y) {
        int left = (int) Math.floor(x);
        int top = (int) Math.floor(y);
        double across = ease(x - left);
        double upper = cell(left, top) * (1 - across) + cell(left + 1, top) * across;
        double lower = cell(left, top + 1) * (1 - across) + cell(left + 1, top + 1) * across;
        return upper + (lower - upper) * ease(y - top);
    }

    static double fractal(double x, double y, int octaves) {
        double sum = 0.5;
        double scale = 1;
        for (int octave = 0; octave < octaves; octave++) {
            sum += (smooth(x * scale + octave * 17, y * scale) - 0.5) * 0.5 / scale;
            scale *= 2;
        }
        return sum;
    }

    private static double ease(double share) {
        return share * share * (3 - 2 * share);
    }
}
