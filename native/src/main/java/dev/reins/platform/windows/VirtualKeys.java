package dev.reins.platform.windows;

import dev.reins.engine.input.InputSet;
import dev.reins.engine.input.Key;
import dev.reins.platform.seat.PcKeys;
import dev.reins.platform.windows.api.User32;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;

/** The virtual key that Windows files each key under, which for letters and signs depends on the layout. */
final class VirtualKeys {
    static final int VK_SHIFT = 0x10;
    private static final int VK_LSHIFT = 0xA0;
    private static final int VK_RMENU = 0xA5;
    private static final int MAPVK_VSC_TO_VK_EX = 3;
    private static final int[] FIXED = new int[InputSet.CAPACITY];
    private static final Map<Key, Key> TWINS = new EnumMap<>(Key.class);

    static {
        fixed(0x0C, Key.NUMPAD_EQUAL, Key.ENTER);
        fixed(0x0D, Key.NUMPAD_ENTER);
        fixed(0x13, Key.PAUSE);
        fixed(
                0x21,
                Key.PAGE_UP,
                Key.PAGE_DOWN,
                Key.END,
                Key.HOME,
                Key.ARROW_LEFT,
                Key.ARROW_UP,
                Key.ARROW_RIGHT,
                Key.ARROW_DOWN);
        fixed(0x2C, Key.PRINT_SCREEN, Key.INSERT, Key.DELETE);
        fixed(0x5B, Key.META_LEFT, Key.META_RIGHT, Key.CONTEXT_MENU);
        fixed(0x5F, Key.SLEEP, Key.NUMPAD_0, Key.NUMPAD_1, Key.NUMPAD_2, Key.NUMPAD_3, Key.NUMPAD_4, Key.NUMPAD_5);
        fixed(0x66, Key.NUMPAD_6, Key.NUMPAD_7, Key.NUMPAD_8, Key.NUMPAD_9, Key.NUMPAD_MULTIPLY, Key.NUMPAD_ADD);
        fixed(0x6D, Key.NUMPAD_SUBTRACT, Key.NUMPAD_DECIMAL, Key.NUMPAD_DIVIDE);
        fixed(0x90, Key.NUM_LOCK);
        fixed(
                VK_LSHIFT,
                Key.SHIFT_LEFT,
                Key.SHIFT_RIGHT,
                Key.CONTROL_LEFT,
                Key.CONTROL_RIGHT,
                Key.ALT_LEFT,
                Key.ALT_RIGHT);
        // With NumLock off, a key of the number pad is filed under the navigation key whose scan code it shares.
        for (Key pad : EnumSet.range(Key.NUMPAD_0, Key.NUMPAD_ENTER)) {
            Key twin = ScanCodes.key(ScanCodes.of(pad) ^ ScanCodes.EXTENDED, 0);
            if (twin != null && pad != Key.NUMPAD_DIVIDE && pad != Key.NUMPAD_MULTIPLY) {
                TWINS.put(pad, twin);
            }
        }
        TWINS.put(Key.NUMPAD_5, Key.NUMPAD_EQUAL);
    }

    private VirtualKeys() {}

    /** The layout of the window that keys go to. Each thread has its own. */
    static long foregroundLayout() {
        return User32.getKeyboardLayout(User32.getWindowThreadProcessId(User32.getForegroundWindow(), null));
    }

    /** 0 for a key that the layout lacks. */
    static int of(Key key, long layout) {
        int fixed = FIXED[key.index()];
        int mapped = fixed != 0 ? fixed : User32.mapVirtualKeyExW(ScanCodes.of(key), MAPVK_VSC_TO_VK_EX, layout);
        return mapped < 0xFF ? mapped : 0;
    }

    /** A key message names a modifier without its side. */
    static int inMessages(Key key, long layout) {
        int virtualKey = of(key, layout);
        return virtualKey >= VK_LSHIFT && virtualKey <= VK_RMENU ? VK_SHIFT + (virtualKey - VK_LSHIFT) / 2 : virtualKey;
    }

    /** For each key of the number pad, the key that Windows may take it for. */
    static Map<Key, Key> twins() {
        return TWINS;
    }

    static boolean isDown(int virtualKey) {
        return User32.getAsyncKeyState(virtualKey) < 0;
    }

    private static void fixed(int first, Key... run) {
        PcKeys.run((key, code) -> FIXED[key.index()] = code, first, run);
    }
}
