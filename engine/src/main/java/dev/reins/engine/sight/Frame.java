package dev.reins.engine.sight;

import boofcv.struct.image.GrayU8;
import dev.reins.engine.geometry.Rect;
import java.util.Objects;

/** A picture of a window's client area. */
public final class Frame {
    public static final int OPAQUE = 0xFF000000;

    private final int width;
    private final int height;
    private final int[] pixels;
    private final long capturedNanos;

    /** Takes the array over, without copying it. */
    public Frame(int width, int height, int[] pixels, long capturedNanos) {
        if (width < 1 || height < 1 || pixels.length != width * height) {
            throw new IllegalArgumentException(pixels.length + " pixels do not make " + width + " by " + height);
        }
        this.width = width;
        this.height = height;
        this.pixels = pixels;
        this.capturedNanos = capturedNanos;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public Rect bounds() {
        return new Rect(0, 0, width, height);
    }

    /** Opaque ARGB, row by row. It is the frame's own array. */
    public int[] pixels() {
        return pixels;
    }

    public int pixel(int x, int y) {
        return pixels[y * width + x];
    }

    public long capturedNanos() {
        return capturedNanos;
    }

    /** A copy of a part that lies inside the frame. */
    public Frame crop(Rect part) {
        Objects.checkFromIndexSize(part.x(), part.width(), width);
        int[] cut = new int[part.width() * part.height()];
        for (int row = 0; row < part.height(); row++) {
            System.arraycopy(pixels, (part.y() + row) * width + part.x(), cut, row * part.width(), part.width());
        }
        return new Frame(part.width(), part.height(), cut, capturedNanos);
    }

    /** Shrunk, in proportion, to fit; this very frame if it fits already. */
    public Frame fittedTo(int maxWidth, int maxHeight) {
        double scale = Math.min(1, Math.min((double) maxWidth / width, (double) maxHeight / height));
        return scaledTo((int) Math.max(1, Math.round(width * scale)), (int) Math.max(1, Math.round(height * scale)));
    }

    /** Each new pixel is the mean of the area that it covers. This very frame if the size is its own. */
    public Frame scaledTo(int newWidth, int newHeight) {
        return newWidth == width && newHeight == height
                ? this
                : new Frame(newWidth, newHeight, AreaScaler.scale(this, newWidth, newHeight), capturedNanos);
    }

    public GrayU8 luma() {
        GrayU8 luma = new GrayU8(width, height);
        byte[] levels = luma.data;
        for (int i = 0; i < pixels.length; i++) {
            int pixel = pixels[i];
            levels[i] = (byte) ((77 * (pixel >> 16 & 0xFF) + 150 * (pixel >> 8 & 0xFF) + 29 * (pixel & 0xFF)) >> 8);
        }
        return luma;
    }

    /** The largest difference between two pixels in any one of red, green and blue. */
    public static int difference(int pixel, int other) {
        int red = Math.abs((pixel >> 16 & 0xFF) - (other >> 16 & 0xFF));
        int green = Math.abs((pixel >> 8 & 0xFF) - (other >> 8 & 0xFF));
        return Math.max(Math.max(red, green), Math.abs((pixel & 0xFF) - (other & 0xFF)));
    }
}
