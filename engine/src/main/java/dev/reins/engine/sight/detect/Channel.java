package dev.reins.engine.sight.detect;

import boofcv.struct.image.GrayU8;
import dev.reins.engine.sight.Frame;

/** A way to turn colours into levels. Text that vanishes in one stands out in the other. */
enum Channel {
    LUMA,
    /** How far a colour is from grey, which shows red on brown. */
    CHROMA;

    GrayU8 of(Frame frame) {
        return this == LUMA ? frame.luma() : chroma(frame);
    }

    private static GrayU8 chroma(Frame frame) {
        GrayU8 plane = new GrayU8(frame.width(), frame.height());
        int[] pixels = frame.pixels();
        for (int i = 0; i < pixels.length; i++) {
            int red = pixels[i] >> 16 & 0xFF;
            int green = pixels[i] >> 8 & 0xFF;
            int blue = pixels[i] & 0xFF;
            plane.data[i] = (byte) (Math.max(red, Math.max(green, blue)) - Math.min(red, Math.min(green, blue)));
        }
        return plane;
    }
}
