package dev.reins.platform.windows;

import dev.reins.engine.input.Key;
import dev.reins.engine.seat.SeatException;
import dev.reins.platform.windows.api.User32;
import dev.reins.platform.windows.api.Win32;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * One WM_INPUT message at a time. A RAWINPUT has its type at 0, and behind its header of 24 bytes
 *
 * <pre>
 *   RAWMOUSE      24 usFlags    28 usButtonFlags   36 lLastX   40 lLastY   44 ulExtraInformation
 *   RAWKEYBOARD   24 MakeCode   26 Flags           30 VKey     36 ExtraInformation
 * </pre>
 */
final class RawInput {
    static final int MOUSE = 2;
    static final int KEYBOARD = 6;
    static final int RIDEV_INPUTSINK = 0x100;
    private static final int GENERIC_DESKTOP_PAGE = 1;
    private static final int RAWINPUTDEVICE_BYTES = 16;
    private static final int RAWINPUTHEADER_BYTES = 24;
    private static final int RAWINPUT_BYTES = 48;
    private static final int RID_INPUT = 0x10000003;
    private static final int RIM_TYPEKEYBOARD = 1;
    private static final int RI_KEY_BREAK = 1;
    private static final int RI_KEY_E0 = 2;
    private static final int RI_MOUSE_WHEEL = 0x400;
    private static final int RI_MOUSE_HWHEEL = 0x800;
    private static final int MOUSE_MOVE_ABSOLUTE = 1;
    private static final int NO_VIRTUAL_KEY = 0xFF;
    private static final int MAPVK_VK_TO_VSC_EX = 4;

    private final ByteBuffer data = Win32.struct(RAWINPUT_BYTES);
    private final int[] room = new int[1];

    /** A process can name one window for each kind of device; naming another takes the input from the first. */
    static void sendTo(long window, int kind, int flags) {
        ByteBuffer device = Win32.struct(RAWINPUTDEVICE_BYTES)
                .putShort(0, (short) GENERIC_DESKTOP_PAGE)
                .putShort(2, (short) kind)
                .putInt(4, flags)
                .putLong(8, window);
        if (!User32.registerRawInputDevices(device, 1, RAWINPUTDEVICE_BYTES)) {
            throw new SeatException(Win32.cannot("listen to the keyboard and the mouse"));
        }
    }

    boolean read(long handle) {
        room[0] = RAWINPUT_BYTES;
        return User32.getRawInputData(handle, RID_INPUT, data, room, RAWINPUTHEADER_BYTES) > 0;
    }

    boolean isKeyboard() {
        return data.getInt(0) == RIM_TYPEKEYBOARD;
    }

    int signature() {
        return data.getInt(isKeyboard() ? 36 : 44);
    }

    /** The second half of Pause, and the Shift that a keyboard wraps round its arrows, are no keys. */
    boolean isPadding() {
        return data.getChar(30) >= NO_VIRTUAL_KEY;
    }

    boolean isRelease() {
        return (data.getChar(26) & RI_KEY_BREAK) != 0;
    }

    @Nullable
    Key key() {
        int virtualKey = data.getChar(30);
        int scanCode = data.getChar(24);
        if (scanCode == 0) {
            // On-screen keyboards and remapping tools often send none.
            return ScanCodes.key(
                    User32.mapVirtualKeyExW(virtualKey, MAPVK_VK_TO_VSC_EX, VirtualKeys.foregroundLayout()),
                    virtualKey);
        }
        // Some senders leave the bit that means a release in the code.
        return ScanCodes.key(
                (scanCode & 0x7F) | ((data.getChar(26) & RI_KEY_E0) != 0 ? ScanCodes.EXTENDED : 0), virtualKey);
    }

    boolean pressed(MouseButton button) {
        return (data.getChar(28) & button.rawFlag) != 0;
    }

    boolean released(MouseButton button) {
        return (data.getChar(28) & button.rawFlag << 1) != 0;
    }

    boolean scrolled() {
        return (data.getChar(28) & (RI_MOUSE_WHEEL | RI_MOUSE_HWHEEL)) != 0;
    }

    /** Tablets, virtual machines and remote desktops give places, not counts. */
    boolean isAbsolute() {
        return (data.getChar(24) & MOUSE_MOVE_ABSOLUTE) != 0;
    }

    int x() {
        return data.getInt(36);
    }

    int y() {
        return data.getInt(40);
    }
}
