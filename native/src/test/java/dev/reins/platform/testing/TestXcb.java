package dev.reins.platform.testing;

import com.sun.jna.Native;
import com.sun.jna.Pointer;
import dev.reins.platform.jna.Libraries;
import dev.reins.platform.x11.X11;
import dev.reins.platform.x11.XConnection;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;

/** Requests that only tests make, bound apart from the product's own. */
final class TestXcb {
    static {
        Libraries.bind(TestXcb.class, "libxcb.so.1", "xcb_");
    }

    private TestXcb() {}

    static native int sendRequest(long c, int flags, long vector, ByteBuffer description);

    static native int grabServer(long c);

    static native int ungrabServer(long c);

    static native int ungrabKeyboard(long c, int time);

    static native int setPointerMapping(long c, int length, byte[] map);

    /** Sends a request that has no reply, from its bytes; libxcb fills in the opcode and the length. */
    static void send(XConnection x, int opcode, ByteBuffer request) {
        // libxcb wants two spare iovecs in front of the one that it is given.
        ByteBuffer vectors = X11.struct(48).putLong(32, addressOf(request)).putLong(40, request.capacity());
        ByteBuffer description =
                X11.struct(24).putLong(0, 1).put(16, (byte) opcode).put(17, (byte) 1);
        try {
            sendRequest(x.handle(), 0, addressOf(vectors) + 32, description);
            x.flush();
        } finally {
            Reference.reachabilityFence(vectors);
            Reference.reachabilityFence(request);
        }
    }

    private static long addressOf(ByteBuffer direct) {
        return Pointer.nativeValue(Native.getDirectBufferPointer(direct));
    }
}
