package dev.reins.platform.x11;

import dev.reins.platform.jna.Libraries;
import java.nio.ByteBuffer;

/** The X-Resource extension, from libxcb-res: whose a window is by the kernel's word, whatever the window claims. */
final class XRes {
    private static final int LOCAL_CLIENT_PID = 2;

    static {
        Libraries.bind(XRes.class, "libxcb-res.so.0", "xcb_res_");
    }

    private XRes() {}

    /** 0 if the server cannot tell. */
    static long pidOf(XConnection x, int window) {
        if (x.extension("X-Resource").isEmpty()) {
            return 0;
        }
        ByteBuffer ids = x.reply(queryClientIds(x.handle(), 1, new int[] {window, LOCAL_CLIENT_PID}));
        return ids == null || ids.getInt(8) == 0 ? 0 : ids.getInt(44);
    }

    private static native int queryClientIds(long c, int count, int[] specs);
}
