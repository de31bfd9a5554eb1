package dev.reins.platform.testing;

import dev.reins.engine.geometry.Rect;
import dev.reins.engine.sight.Frame;
import dev.reins.engine.testing.Eventually;
import dev.reins.platform.x11.X11;
import dev.reins.platform.x11.XConnection;
import dev.reins.platform.x11.XDrawing;
import dev.reins.platform.x11.Xcb;
import java.nio.ByteBuffer;
import java.util.SplittableRandom;

/** Makes a witness's window show a picture. The server keeps it as the background, and so repaints it by itself. */
public final class Poster {
    private static final int DEPTH = 24;

    private static final int CW_BACK_PIXMAP = 1;
    private static final int CONFIG_SIZE = 0b1100;
    private static final int ROWS_AT_ONCE = 64;

    private Poster() {}

    /** Resizes the window to the picture, too. */
    public static void show(Witness witness, long window, Frame picture) {
        XConnection x = witness.connection();
        long c = x.handle();
        int pixmap = x.newId();
        int pen = x.newId();
        int width = picture.width();
        XDrawing.createPixmap(c, DEPTH, pixmap, x.root(), width, picture.height());
        XDrawing.createGc(c, pen, pixmap, 0, new int[1]);
        ByteBuffer strip = X11.struct(ROWS_AT_ONCE * width * Integer.BYTES);
        for (int top = 0; top < picture.height(); top += ROWS_AT_ONCE) {
            int rows = Math.min(ROWS_AT_ONCE, picture.height() - top);
            strip.asIntBuffer().put(picture.pixels(), top * width, rows * width);
            XDrawing.putImage(
                    c, X11.Z_PIXMAP, pixmap, pen, width, rows, 0, top, 0, DEPTH, rows * width * Integer.BYTES, strip);
        }
        Xcb.changeWindowAttributesChecked(c, (int) window, CW_BACK_PIXMAP, new int[] {pixmap});
        Xcb.freePixmap(c, pixmap);
        Xcb.configureWindow(c, (int) window, CONFIG_SIZE, new int[] {width, picture.height()});
        Eventually.holds("the window has the picture's size", () -> {
            Rect area = witness.clientArea(window);
            return area.width() == width && area.height() == picture.height();
        });
        XDrawing.clearArea(c, 0, (int) window, 0, 0, 0, 0);
        x.sync();
    }

    /** A picture in which no two neighbours are alike, and no pixel is black. */
    public static Frame noise(long seed, int width, int height) {
        int[] pixels = new SplittableRandom(seed)
                .ints((long) width * height)
                .map(bits -> bits | Frame.OPAQUE | 1)
                .toArray();
        return new Frame(width, height, pixels, 0);
    }
}
