package dev.reins.platform.window;

import dev.reins.engine.geometry.Point;

/**
 * A picture on top of every window. It never takes the focus, clicks pass through it, and a capture of the window
 * under it does not show it. For one thread at a time.
 */
public interface Overlay extends AutoCloseable {
    /** Opaque ARGB, row by row. */
    final class Picture {
        private final int width;
        private final int height;
        private final int[] pixels;

        public Picture(int width, int height, int[] pixels) {
            this.width = width;
            this.height = height;
            this.pixels = pixels;
        }

        public int width() {
            return width;
        }

        public int height() {
            return height;
        }

        public int[] pixels() {
            return pixels;
        }
    }

    /** Shows it, or moves and raises it, with its top left on this pixel of the screen. */
    void show(Picture picture, Point corner);

    void hide();

    @Override
    void close();
}
