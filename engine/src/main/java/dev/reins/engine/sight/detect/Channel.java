package dev.reins.engine.sight.detect;

import boofcv.struct.image.GrayU8;
import dev.reins.engine.sight.Frame;
import java.util.List;

/** A way to turn colours into levels. Text that vanishes in one stands out in another. */
enum Channel {
    /** It keeps most of a letter's shape, so it wins where several show a line. */
    LUMA(1),
    /** How far a colour is from grey, which shows red on brown. */
    CHROMA(0.7),
    /** The same whatever the light, which keeps a shaded letter in one piece. */
    SATURATION(0.5);

    /** Added to a pixel's brightness, so that the noise in black does not count as colour. */
    private static final int DIMMEST = 16;

    private final double weight;

    Channel(double weight) {
        this.weight = weight;
    }

    double weight() {
        return weight;
    }

    List<Integer> thresholds() {
        return switch (this) {
            case LUMA -> List.of(40, 70, 100, 130, 160, 190, 220);
            case CHROMA -> List.of(50, 100, 160);
            case SATURATION -> List.of(150, 190);
        };
    }

    GrayU8 of(Frame frame) {
        if (this == LUMA) {
            return frame.luma();
        }
        GrayU8 plane = new GrayU8(frame.width(), frame.height());
        int[] pixels = frame.pixels();
        for (int i = 0; i < pixels.length; i++) {
            int red = pixels[i] >> 16 & 0xFF;
            int green = pixels[i] >> 8 & 0xFF;
            int blue = pixels[i] & 0xFF;
            int most = Math.max(red, Math.max(green, blue));
            int chroma = most - Math.min(red, Math.min(green, blue));
            plane.data[i] = (byte) (this == CHROMA ? chroma : 255 * chroma / (most + DIMMEST));
        }
        return plane;
    }
}
