package dev.reins.platform.x11;

import dev.reins.engine.seat.SeatException;
import dev.reins.platform.jna.Libraries;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** XInput 2.2, from libxcb-xinput: the devices, and the raw events that they send whoever has the focus or a grab. */
public final class XInput {
    public static final String EXTENSION = "XInputExtension";
    public static final int HIERARCHY_CHANGED = 11;
    public static final int RAW_KEY_PRESS = 13;
    public static final int RAW_KEY_RELEASE = 14;
    public static final int RAW_BUTTON_PRESS = 15;
    public static final int RAW_BUTTON_RELEASE = 16;
    public static final int RAW_MOTION = 17;

    private static final int RAW_TOUCH_BEGIN = 22;
    private static final int ALL_DEVICES = 0;
    private static final int CORE_POINTER = 2;
    private static final int SLAVE_KEYBOARD = 4;

    /** A keyboard or pointer. */
    public record Device(int id, String name, boolean isKeyboard) {
        /** The server names these itself, after the master device that each belongs to. */
        public boolean isXTest() {
            return name.endsWith(" XTEST keyboard") || name.endsWith(" XTEST pointer");
        }
    }

    static {
        Libraries.bind(XInput.class, "libxcb-xinput.so.0", "xcb_input_");
    }

    private XInput() {}

    /** Announces version 2.2, without which raw events stop during a grab. Returns the extension's opcode. */
    public static int enable(XConnection x) {
        int opcode = x.requireExtension(EXTENSION).opcode();
        ByteBuffer version = x.requireReply(xiQueryVersion(x.handle(), 2, 2));
        if (version.getShort(8) == 2 && version.getShort(10) < 2) {
            throw new SeatException("The display's XInput is older than 2.2, so Reins could miss the panic keys");
        }
        return opcode;
    }

    /** Subscribes to every device's raw events, and to devices coming and going. */
    public static void selectRawEvents(XConnection x) {
        int mask = 1 << HIERARCHY_CHANGED | 1 << RAW_TOUCH_BEGIN;
        for (int type = RAW_KEY_PRESS; type <= RAW_MOTION; type++) {
            mask |= 1 << type;
        }
        ByteBuffer selection = X11.struct(8)
                .putShort(0, (short) ALL_DEVICES)
                .putShort(2, (short) 1)
                .putInt(4, mask);
        if (!x.succeeded(xiSelectEventsChecked(x.handle(), x.root(), 1, selection))) {
            throw new SeatException("The display does not let Reins listen for the panic keys");
        }
    }

    public static int typeOf(ByteBuffer event) {
        return event.getShort(8);
    }

    /** The key code, or the button before any mapping. */
    public static int detailOf(ByteBuffer raw) {
        return raw.getInt(16);
    }

    public static int sourceOf(ByteBuffer raw) {
        return raw.getShort(20);
    }

    /** Each raw event comes twice. The device's own copy is never held up by a grab, as its master's can be. */
    public static boolean isFromTheDeviceItself(ByteBuffer raw) {
        return raw.getShort(10) == sourceOf(raw);
    }

    /** A raw motion's value on axis 0 or 1, before acceleration. */
    public static double rawAxis(ByteBuffer raw, int axis) {
        int maskWords = raw.getShort(22);
        int present = maskWords == 0 ? 0 : raw.getInt(36);
        if ((present & (1 << axis)) == 0) {
            return 0;
        }
        int values = 0;
        for (int word = 0; word < maskWords; word++) {
            values += Integer.bitCount(raw.getInt(36 + 4 * word));
        }
        int at = 36 + 4 * maskWords + 8 * (values + Integer.bitCount(present & ((1 << axis) - 1)));
        return raw.getInt(at) + Integer.toUnsignedLong(raw.getInt(at + 4)) / 0x1p32;
    }

    public static List<Device> devices(XConnection x) {
        ByteBuffer reply = x.requireReply(xiQueryDevice(x.handle(), ALL_DEVICES));
        List<Device> devices = new ArrayList<>();
        int at = 32;
        for (int left = reply.getShort(8); left > 0; left--) {
            byte[] name = new byte[reply.getShort(at + 8)];
            reply.get(at + 12, name);
            devices.add(new Device(
                    reply.getShort(at),
                    new String(name, StandardCharsets.UTF_8),
                    reply.getShort(at + 2) == SLAVE_KEYBOARD));
            int classes = reply.getShort(at + 6);
            at += 12 + 4 * Math.ceilDiv(name.length, 4);
            for (; classes > 0; classes--) {
                at += 4 * Short.toUnsignedInt(reply.getShort(at + 2));
            }
        }
        return devices;
    }

    /** The logical buttons that are down, as bit 1 for button 1 and so on. The core protocol stops at five. */
    public static int buttonsDown(XConnection x) {
        ByteBuffer reply = x.requireReply(xiQueryPointer(x.handle(), x.root(), CORE_POINTER));
        return reply.getShort(34) == 0 ? 0 : reply.getInt(56);
    }

    private static native int xiQueryVersion(long c, int major, int minor);

    private static native int xiSelectEventsChecked(long c, int window, int count, ByteBuffer masks);

    private static native int xiQueryDevice(long c, int device);

    private static native int xiQueryPointer(long c, int window, int device);
}
