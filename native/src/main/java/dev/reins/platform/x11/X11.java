package dev.reins.platform.x11;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** The core protocol's numbers. */
public final class X11 {
    public static final int NONE = 0;
    public static final int CURRENT_TIME = 0;
    public static final int POINTER_ROOT = 1;

    public static final int KEY_PRESS = 2;
    public static final int KEY_RELEASE = 3;
    public static final int BUTTON_PRESS = 4;
    public static final int BUTTON_RELEASE = 5;
    public static final int MOTION_NOTIFY = 6;
    public static final int ENTER_NOTIFY = 7;
    public static final int LEAVE_NOTIFY = 8;
    public static final int FOCUS_IN = 9;
    public static final int FOCUS_OUT = 10;
    public static final int EXPOSE = 12;
    public static final int DESTROY_NOTIFY = 17;
    public static final int MAP_NOTIFY = 19;
    public static final int PROPERTY_NOTIFY = 28;
    public static final int CLIENT_MESSAGE = 33;
    public static final int MAPPING_NOTIFY = 34;
    public static final int GENERIC_EVENT = 35;

    public static final int KEY_PRESS_MASK = 1;
    public static final int KEY_RELEASE_MASK = 1 << 1;
    public static final int BUTTON_PRESS_MASK = 1 << 2;
    public static final int BUTTON_RELEASE_MASK = 1 << 3;
    public static final int ENTER_WINDOW_MASK = 1 << 4;
    public static final int LEAVE_WINDOW_MASK = 1 << 5;
    public static final int POINTER_MOTION_MASK = 1 << 6;
    public static final int EXPOSURE_MASK = 1 << 15;
    public static final int STRUCTURE_NOTIFY_MASK = 1 << 17;
    public static final int SUBSTRUCTURE_NOTIFY_MASK = 1 << 19;
    public static final int SUBSTRUCTURE_REDIRECT_MASK = 1 << 20;
    public static final int FOCUS_CHANGE_MASK = 1 << 21;
    public static final int POINTER_EVENTS = BUTTON_PRESS_MASK | BUTTON_RELEASE_MASK | POINTER_MOTION_MASK;

    public static final int CW_BACK_PIXEL = 1 << 1;
    public static final int CW_OVERRIDE_REDIRECT = 1 << 9;
    public static final int CW_EVENT_MASK = 1 << 11;
    public static final int CONFIG_POSITION = 0b11;
    public static final int CONFIG_AREA = 0b1111;
    public static final int CONFIG_STACK_MODE = 1 << 6;
    public static final int STACK_ABOVE = 0;

    public static final int INPUT_OUTPUT = 1;
    public static final int INPUT_ONLY = 2;
    public static final int VIEWABLE = 2;
    public static final int Z_PIXMAP = 2;
    public static final int GRAB_ASYNC = 1;
    public static final int ALREADY_GRABBED = 1;
    public static final int REVERT_TO_PARENT = 2;
    public static final int EVENT_BYTES = 32;

    private X11() {}

    /** An event's type, whether the server made it or a client sent it. */
    public static int typeOf(ByteBuffer event) {
        return event.get(0) & 0x7F;
    }

    public static boolean wasSentByAClient(ByteBuffer event) {
        return event.get(0) < 0;
    }

    /** A port's window as X names it. A number too large to be one is no window, and not some other one. */
    public static int idOf(long window) {
        return window >>> Integer.SIZE == 0 ? (int) window : NONE;
    }

    /** A zeroed buffer that C can read. */
    public static ByteBuffer struct(int bytes) {
        return ByteBuffer.allocateDirect(bytes).order(ByteOrder.nativeOrder());
    }

    /** A client message of five 32-bit words, which start at offset 12. */
    public static ByteBuffer clientMessage(int window, int type) {
        return struct(EVENT_BYTES)
                .put(0, (byte) CLIENT_MESSAGE)
                .put(1, (byte) 32)
                .putInt(4, window)
                .putInt(8, type);
    }
}
