package dev.reins.platform.x11.capture;

import dev.reins.platform.jna.Libraries;
import dev.reins.platform.x11.XConnection;

/** The DAMAGE extension, which reports each drawing in a window. */
final class Damage {
    static final int RAW_RECTANGLES = 0;

    static {
        Libraries.bind(Damage.class, "libxcb-damage.so.0", "xcb_damage_");
    }

    private Damage() {}

    /** Returns the type of its event. */
    static int enable(XConnection x) {
        int event = x.requireExtension("DAMAGE").firstEvent();
        x.requireReply(queryVersion(x.handle(), 1, 1));
        return event;
    }

    static native int create(long c, int damage, int drawable, int level);

    static native int destroy(long c, int damage);

    private static native int queryVersion(long c, int major, int minor);
}
