package dev.reins.platform.testing;

import dev.reins.engine.geometry.Rect;
import dev.reins.engine.sight.Frame;
import dev.reins.engine.testing.Eventually;
import dev.reins.platform.jna.Libraries;
import dev.reins.platform.x11.XConnection;
import dev.reins.platform.x11.Xcb;
import java.util.SplittableRandom;

/** Makes a witness's window show a picture. The server keeps it as the background, and so repaints it by itself. */
public final class Poster {
    private static final int DEPTH = 24;
    private static final int Z_PIXMAP = 2;
    private static final int CW_BACK_PIXMAP = 1;
    private static final int CONFIG_SIZE = 0b1100;
    private static final int ROWS_AT_ONCE = 64;

    static {
        Libraries.bind(Poster.class, "libxcb.so.1", "xcb_");
    }

    private Poster() {}

    /** Resizes the window to the picture, too. */
    public static void show(Witness witness, long window, Frame picture) {
        XConnection x = witness.connection();
        long c = x.handle();
        int pixmap = x.newId();
        int pen = x.newId();
        int width = picture.width();
        TestXcb.createPixmap(c, DEPTH, pixmap, x.root(), width, picture.height());
        TestXcb.createGc(c, pen, pixmap, 0, new int[1]);
        for (int top = 0; top < picture.height(); top += ROWS_AT_ONCE) {
            int rows = Math.min(ROWS_AT_ONCE, picture.height() - top);
            int[] pixels = picture.crop(new Rect(0, top, width, rows)).pixels();
            putImage(c, Z_PIXMAP, pixmap, pen, width, rows, 0, top, 0, DEPTH, pixels.length * Integer.BYTES, pixels);
        }
        Xcb.changeWindowAttributesChecked(c, (int) window, CW_BACK_PIXMAP, new int[] {pixmap});
        Xcb.freePixmap(c, pixmap);
        Xcb.configureWindow(c, (int) window, CONFIG_SIZE, new int[] {width, picture.height()});
        Eventually.holds("the window has the picture's size", () -> {
            Rect area = witness.clientArea(window);
            return area.width() == width && area.height() == picture.height();
        });
        clearArea(c, 0, (int) window, 0, 0, 0, 0);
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

    private static native int putImage(
            long c,
            int format,
            int drawable,
            int gc,
            int width,
            int height,
            int x,
            int y,
            int leftPad,
            int depth,
            int bytes,
            int[] pixels);

    private static native int clearArea(long c, int exposures, int window, int x, int y, int width, int height);
}
