package dev.reins.app.range.scene;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A picture, with ever smaller copies of it so that it does not shimmer in the distance. */
public final class Texture {
    /** Gives the colour at a share of the way across and down. */
    interface Painter {
        int colourAt(double across, double down);
    }

    final int width;
    final int height;
    private final int[] texels;
    private @Nullable Texture half;

    private Texture(int width, int height, int[] texels) {
        this.width = width;
        this.height = height;
        this.texels = texels;
    }

    static Texture paint(int width, int height, Painter painter) {
        int[] texels = new int[width * height];
        for (int y = 0; y < height; y++) {
            paintRow(texels, y, width, y / (height - 1.0), painter);
        }
        return new Texture(width, height, texels);
    }

    private static void paintRow(int[] texels, int y, int width, double down, Painter painter) {
        double step = 1.0 / (width - 1);
        for (int x = 0; x < width; x++) {
            texels[y * width + x] = painter.colourAt(x * step, down);
        }
    }

    static Texture draw(int width, int height, Consumer<Graphics2D> drawing) {
        var image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        drawing.accept(pen);
        pen.dispose();
        return new Texture(width, height, image.getRGB(0, 0, width, height, null, 0, width));
    }

    /** The copy that suits a screen pixel which covers this many texels. */
    Texture reducedFor(double texelsPerPixel) {
        Texture level = this;
        for (double cover = texelsPerPixel; cover > 1.6 && Math.min(level.width, level.height) >= 8; cover /= 2) {
            level = level.halved();
        }
        return level;
    }

    private Texture halved() {
        if (half == null) {
            half = paint(width / 2, height / 2, (across, down) -> {
                int x = (int) (across * (width - 2)) << 16;
                int y = (int) (down * (height - 2)) << 16;
                return sample(x + 0x8000, y + 0x8000);
            });
        }
        return half;
    }

    int colourAt(double across, double down) {
        return sample(column(across), row(down));
    }

    /** A share of the width as a 16.16 texel position, kept short of the last texel so that it has a neighbour. */
    int column(double across) {
        int limit = (width - 1) << 16;
        return Math.max(0, Math.min((int) (across * limit), limit - 1));
    }

    int row(double down) {
        int limit = (height - 1) << 16;
        return Math.max(0, Math.min((int) (down * limit), limit - 1));
    }

    int sample(int column, int row) {
        int at = (row >> 16) * width + (column >> 16);
        int weight = (column >> 8) & 255;
        return Rgb.blend(
                Rgb.blend(texels[at], texels[at + 1], weight),
                Rgb.blend(texels[at + width], texels[at + width + 1], weight),
                (row >> 8) & 255);
    }
}
