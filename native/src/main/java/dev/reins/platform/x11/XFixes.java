package dev.reins.platform.x11;

import dev.reins.platform.jna.Libraries;
import java.nio.ByteBuffer;

/** The XFIXES extension, from libxcb-xfixes, for the cursor's image and a window's input shape. */
final class XFixes {
    private static final int INPUT_SHAPE = 2;

    static {
        Libraries.bind(XFixes.class, "libxcb-xfixes.so.0", "xcb_xfixes_");
    }

    private XFixes() {}

    static void enable(XConnection x) {
        x.requireExtension("XFIXES");
        x.requireReply(queryVersion(x.handle(), 4, 0));
    }

    static boolean cursorIsInvisible(XConnection x) {
        ByteBuffer image = x.reply(getCursorImage(x.handle()));
        if (image == null) {
            return false;
        }
        int pixels = image.getShort(12) * image.getShort(14);
        for (int i = 0; i < pixels; i++) {
            if (image.getInt(32 + 4 * i) >>> 24 != 0) {
                return false;
            }
        }
        return true;
    }

    /** Gives the window an empty input shape, so the server hands its clicks to whatever lies under it. */
    static void letInputThrough(XConnection x, int window) {
        int nowhere = x.newId();
        createRegion(x.handle(), nowhere, 0, 0);
        setWindowShapeRegion(x.handle(), window, INPUT_SHAPE, 0, 0, nowhere);
    }

    private static native int createRegion(long c, int region, int rectangleCount, long rectangles);

    private static native int setWindowShapeRegion(long c, int window, int kind, int x, int y, int region);

    private static native int queryVersion(long c, int major, int minor);

    private static native int getCursorImage(long c);
}
