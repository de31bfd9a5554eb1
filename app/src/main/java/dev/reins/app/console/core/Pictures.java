package dev.reins.app.console.core;

import dev.reins.engine.sight.Frame;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;

/** Frames as JavaFX shows them. */
public final class Pictures {
    private Pictures() {}

    /** Any thread may call it. */
    public static Image of(Frame frame) {
        int width = frame.width();
        int height = frame.height();
        WritableImage image = new WritableImage(width, height);
        image.getPixelWriter()
                .setPixels(0, 0, width, height, PixelFormat.getIntArgbPreInstance(), frame.pixels(), 0, width);
        return image;
    }
}
