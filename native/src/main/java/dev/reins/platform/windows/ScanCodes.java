package dev.reins.platform.windows;

import dev.reins.engine.input.InputSet;
import dev.reins.engine.input.Key;
import dev.reins.platform.seat.PcKeys;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Windows's numbers for keys. A scan code here carries its 0xE0 prefix, if it has one, in its second byte. */
final class ScanCodes {
    static final int EXTENDED = 0xE000;
    private static final int VK_CANCEL = 0x03;
    private static final int VK_PAUSE = 0x13;
    private static final int VK_NUMLOCK = 0x90;
    private static final int PRINT_SCREEN_WITH_ALT = 0x54;
    private static final int[] BY_INDEX = new int[InputSet.CAPACITY];
    private static final Map<Integer, Key> KEYS = new HashMap<>();

    static {
        PcKeys.forEach(ScanCodes::assign);
        keys(0x59, Key.NUMPAD_EQUAL);
        keys(0x73, Key.INTL_RO);
        keys(0x7D, Key.INTL_YEN);
        keys(0xE01C, Key.NUMPAD_ENTER, Key.CONTROL_RIGHT);
        keys(0xE035, Key.NUMPAD_DIVIDE);
        keys(0xE037, Key.PRINT_SCREEN, Key.ALT_RIGHT);
        keys(0xE047, Key.HOME, Key.ARROW_UP, Key.PAGE_UP);
        keys(0xE04B, Key.ARROW_LEFT);
        keys(0xE04D, Key.ARROW_RIGHT);
        keys(0xE04F, Key.END, Key.ARROW_DOWN, Key.PAGE_DOWN, Key.INSERT, Key.DELETE);
        keys(0xE05B, Key.META_LEFT, Key.META_RIGHT, Key.CONTEXT_MENU, Key.POWER, Key.SLEEP);
        keys(0xE063, Key.WAKE_UP);
        KEYS.put(PRINT_SCREEN_WITH_ALT, Key.PRINT_SCREEN);
        // Some input methods, and Wine, mark the right Shift as extended.
        KEYS.put(EXTENDED | of(Key.SHIFT_RIGHT), Key.SHIFT_RIGHT);
        BY_INDEX[Key.PAUSE.index()] = of(Key.NUM_LOCK);
    }

    private ScanCodes() {}

    static int of(Key key) {
        return BY_INDEX[key.index()];
    }

    static boolean isExtended(Key key) {
        return (of(key) & EXTENDED) != 0;
    }

    /** Pause shares NumLock's scan code, and under Control sends Break's, so these go by their virtual key. */
    static @Nullable Key key(int scanCode, int virtualKey) {
        return switch (virtualKey) {
            case VK_PAUSE, VK_CANCEL -> Key.PAUSE;
            case VK_NUMLOCK -> Key.NUM_LOCK;
            default -> KEYS.get(scanCode);
        };
    }

    private static void keys(int firstCode, Key... run) {
        PcKeys.run(ScanCodes::assign, firstCode, run);
    }

    private static void assign(Key key, int code) {
        BY_INDEX[key.index()] = code;
        KEYS.put(code, key);
    }
}
