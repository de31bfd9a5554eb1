package dev.reins.platform.x11;

import dev.reins.platform.jna.Libraries;
import java.nio.ByteBuffer;

/** The core requests that only a window with a picture of its own needs. */
public final class XDrawing {

    static {
        Libraries.bind(XDrawing.class, "libxcb.so.1", "xcb_");
    }

    private XDrawing() {}

    public static int createBlankCursor(XConnection x) {
        long c = x.handle();
        int bitmap = x.newId();
        int pen = x.newId();
        int cursor = x.newId();
        createPixmap(c, 1, bitmap, x.root(), 1, 1);
        createGc(c, pen, bitmap, 0, new int[1]);
        putImage(c, X11.Z_PIXMAP, bitmap, pen, 1, 1, 0, 0, 0, 1, 4, X11.struct(4));
        createCursor(c, cursor, bitmap, bitmap, 0, 0, 0, 0, 0, 0, 0, 0);
        return cursor;
    }

    public static native int createPixmap(long c, int depth, int pixmap, int drawable, int width, int height);

    public static native int createGc(long c, int gc, int drawable, int valueMask, int[] values);

    private static native int createCursor(
            long c,
            int cursor,
            int source,
            int mask,
            int r,
            int g,
            int b,
            int backR,
            int backG,
            int backB,
            int x,
            int y);

    public static native int putImage(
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
            ByteBuffer data);

    public static native int clearArea(long c, int exposures, int window, int x, int y, int width, int height);
}
