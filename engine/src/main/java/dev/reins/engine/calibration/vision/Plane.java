package dev.reins.engine.calibration.vision;

import boofcv.alg.filter.blur.BlurImageOps;
import boofcv.alg.filter.misc.AverageDownSampleOps;
import boofcv.struct.image.GrayF32;

/** A grey image that knows where each of its pixels lies in the picture that it was shrunk from. */
final class Plane {
    private static final int SURROUND_RADIUS = 5;

    final int width;
    final int height;
    final float[] values;
    private final GrayF32 image;

    /** Pixels in one picture width. */
    final double scale;

    private final double middleX;
    private final double middleY;

    private Plane(int width, int height, double scale, double middleX, double middleY) {
        this.width = width;
        this.height = height;
        this.scale = scale;
        this.middleX = middleX;
        this.middleY = middleY;
        image = new GrayF32(width, height);
        values = image.data;
    }

    /** From a picture of this size, shrunk by a whole factor to rows of 10-bit brightness. */
    static Plane of(short[] brightness, int width, int height, int side) {
        var grey = new Plane(
                width / side,
                height / side,
                width / (double) side,
                width / 2.0 / side - 0.5,
                height / 2.0 / side - 0.5);
        for (int i = 0; i < brightness.length; i++) {
            grey.values[i] = brightness[i] * 0.25f;
        }
        return grey;
    }

    float at(int x, int y) {
        return values[y * width + x];
    }

    double u(double x) {
        return (x - middleX) / scale;
    }

    double v(double y) {
        return (y - middleY) / scale;
    }

    /** Interpolated; NaN outside. */
    float sample(double u, double v) {
        double x = u * scale + middleX;
        double y = v * scale + middleY;
        if (!(x >= 0 && y >= 0 && x < width - 1 && y < height - 1)) {
            return Float.NaN;
        }
        int at = ((int) y) * width + (int) x;
        float across = (float) (x - (int) x);
        float upper = values[at] + (values[at + 1] - values[at]) * across;
        float lower = values[at + width] + (values[at + width + 1] - values[at + width]) * across;
        return upper + (lower - upper) * (float) (y - (int) y);
    }

    Plane halved() {
        var half = new Plane((width + 1) / 2, (height + 1) / 2, scale / 2, (middleX - 0.5) / 2, (middleY - 0.5) / 2);
        AverageDownSampleOps.down(image, 2, half.image);
        return half;
    }

    Plane blurred(int radius) {
        Plane blurred = blank();
        BlurImageOps.gaussian(image, blurred.image, Math.sqrt(radius * 0.75), radius, null);
        return blurred;
    }

    /** Local contrast evened out, so that neither a change of light nor one bright edge sways a correlation. */
    Plane detail() {
        Plane surround = blurred(SURROUND_RADIUS);
        Plane detail = blank();
        Plane energy = blank();
        for (int i = 0; i < values.length; i++) {
            detail.values[i] = values[i] - surround.values[i];
            energy.values[i] = detail.values[i] * detail.values[i];
        }
        energy = energy.blurred(SURROUND_RADIUS);
        for (int i = 0; i < values.length; i++) {
            detail.values[i] /= (float) Math.sqrt(energy.values[i] + 0.5);
        }
        return detail;
    }

    private Plane blank() {
        return new Plane(width, height, scale, middleX, middleY);
    }
}
