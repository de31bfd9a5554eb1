package dev.reins.platform.x11;

import dev.reins.platform.jna.Libraries;
import java.nio.ByteBuffer;

/** The XFIXES extension, from libxcb-xfixes, for the cursor's image. */
final class XFixes {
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

    private static native int queryVersion(long c, int major, int minor);

    private static native int getCursorImage(long c);
}
