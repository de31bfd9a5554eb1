package dev.reins.app.console.core;

import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;

/** Frames as JavaFX shows them. */
public final class Pictures {
    private Pictures() {}

    /** Any thread may call it. The pixels are opaque ARGB, row by row. */
    public static Image of(int width, int height, int[] pixels) {
        WritableImage image = new WritableImage(width, height);
        image.getPixelWriter().setPixels(0, 0, width, height, PixelFormat.getIntArgbPreInstance(), pixels, 0, width);
        return image;
    }
}
