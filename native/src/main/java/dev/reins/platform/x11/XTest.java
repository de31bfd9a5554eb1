package dev.reins.platform.x11;

import dev.reins.platform.jna.Libraries;

/** The XTEST extension, from libxcb-xtest: the one function that makes input. */
final class XTest {
    static {
        Libraries.bind(XTest.class, "libxcb-xtest.so.0", "xcb_test_");
    }

    private XTest() {}

    static native int fakeInput(long c, int type, int detail, int delay, int root, int x, int y, int device);
}
