package dev.reins.engine.calibration.vision;

/** A place in a picture, right of and below its middle, in picture widths. It is the same at any resolution. */
public record Spot(double u, double v) {

    /** From pixels, in which the first one has its middle at 0.5. */
    public static Spot ofPixel(double x, double y, int width, int height) {
        return new Spot((x - width / 2.0) / width, (y - height / 2.0) / width);
    }
}
