package dev.reins.platform.x11.capture;

import dev.reins.platform.jna.Libraries;
import dev.reins.platform.x11.XConnection;

/** The Composite extension, which gives a window a pixmap of its own. */
final class Composite {
    /** The server goes on showing the window by itself. */
    static final int AUTOMATIC = 0;

    static {
        Libraries.bind(Composite.class, "libxcb-composite.so.0", "xcb_composite_");
    }

    private Composite() {}

    static void enable(XConnection x) {
        x.requireExtension("Composite");
        x.requireReply(queryVersion(x.handle(), 0, 4));
    }

    static native int redirectWindow(long c, int window, int update);

    static native int unredirectWindow(long c, int window, int update);

    static native int nameWindowPixmap(long c, int window, int pixmap);

    private static native int queryVersion(long c, int major, int minor);
}
