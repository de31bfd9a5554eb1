package dev.reins.platform.x11;

import dev.reins.platform.jna.Libraries;

/** Keymaps, from libxkbcommon. */
final class Xkb {
    static final int KEY_DOWN = 1;
    static final int MODS_LOCKED = 1 << 2;
    static final int LAYOUT_EFFECTIVE = 1 << 7;

    static {
        Libraries.bind(Xkb.class, "libxkbcommon.so.0", "xkb_");
    }

    private Xkb() {}

    static native long contextNew(int flags);

    static native void contextUnref(long context);

    static native void keymapUnref(long keymap);

    static native long stateNew(long keymap);

    static native void stateUnref(long state);

    static native int stateSerializeMods(long state, int components);

    static native int stateSerializeLayout(long state, int components);

    static native int stateUpdateMask(
            long state,
            int depressedMods,
            int latchedMods,
            int lockedMods,
            int depressedLayout,
            int latchedLayout,
            int lockedLayout);

    static native int stateUpdateKey(long state, int keyCode, int direction);

    static native int stateKeyGetUtf32(long state, int keyCode);

    static native int stateKeyGetOneSym(long state, int keyCode);

    /** Reading them from a server, with libxkbcommon-x11. */
    static final class FromServer {
        static {
            Libraries.bind(FromServer.class, "libxkbcommon-x11.so.0", "xkb_x11_");
        }

        private FromServer() {}

        static native int setupXkbExtension(
                long c, int major, int minor, int flags, long majorOut, long minorOut, long eventOut, long errorOut);

        static native int getCoreKeyboardDeviceId(long c);

        static native long keymapNewFromDevice(long context, long c, int device, int flags);

        static native long stateNewFromDevice(long keymap, long c, int device);
    }

    /** Hearing of changes, with libxcb-xkb. */
    static final class Events {
        static {
            Libraries.bind(Events.class, "libxcb-xkb.so.1", "xcb_xkb_");
        }

        private Events() {}

        static native int selectEvents(
                long c, int device, int affect, int clear, int selectAll, int affectMap, int map, short[] details);
    }
}
