package dev.reins.platform.x11;

import dev.reins.platform.jna.Libraries;

/** The XTEST extension, from libxcb-xtest: the one function that makes input. */
final class XTest {
    static {
        Libraries.bind(XTest.class, "libxcb-xtest.so.0", "xcb_test_");
    }

    private XTest() {}

    /** Has libxcb look the extension up now, so that the first key does not wait for it. */
    static void enable(XConnection x) {
        x.requireExtension("XTEST");
        x.requireReply(getVersion(x.handle(), 2, 2));
    }

    private static native int getVersion(long c, int major, int minor);

    static native int fakeInput(long c, int type, int detail, int delay, int root, int x, int y, int device);
}
