package dev.reins.app.range.scene;

/** Arithmetic on colours packed as 0xRRGGBB. */
final class Rgb {
    private Rgb() {}

    /** @param weight the second colour's share, in 256ths */
    static int blend(int first, int second, int weight) {
        int redBlue = (first & 0xFF00FF) * (256 - weight) + (second & 0xFF00FF) * weight;
        int green = (first & 0xFF00) * (256 - weight) + (second & 0xFF00) * weight;
        return ((redBlue & 0xFF00FF00) | (green & 0xFF0000)) >>> 8;
    }

    static int mix(int first, int second, double share) {
        return blend(first, second, Math.clamp((int) (share * 256), 0, 256));
    }

    static int scale(int colour, double factor) {
        return of((int) (red(colour) * factor), (int) (green(colour) * factor), (int) (blue(colour) * factor));
    }

    /** The colour under a light, in which 128 leaves a channel as it is. */
    static int lit(int colour, int light) {
        return of(red(colour) * red(light) / 128, green(colour) * green(light) / 128, blue(colour) * blue(light) / 128);
    }

    static int of(int red, int green, int blue) {
        return (Math.min(red, 255) << 16) | (Math.min(green, 255) << 8) | Math.min(blue, 255);
    }

    private static int red(int colour) {
        return (colour >> 16) & 255;
    }

    private static int green(int colour) {
        return (colour >> 8) & 255;
    }

    private static int blue(int colour) {
        return colour & 255;
    }
}
