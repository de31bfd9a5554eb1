package dev.reins.platform.windows;

import dev.reins.engine.input.Key;
import dev.reins.engine.input.KeyLayout;
import dev.reins.platform.seat.Keystrokes;
import dev.reins.platform.windows.api.User32;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** Keeps the layout of the foreground window, and works it out again when that or Caps Lock changes. */
final class Layouts {

    private static final int VK_CONTROL = 0x11;
    private static final int VK_MENU = 0x12;
    private static final int VK_CAPITAL = 0x14;
    private static final byte DOWN = (byte) 0x80;
    /** Without it, trying a dead key would put its accent on the user's next letter. */
    private static final int LEAVE_THE_KEYBOARD_AS_IT_IS = 1 << 2;

    private @Nullable KeyLayout layout;
    private long handle;
    private boolean capsLock;

    synchronized KeyLayout current() {
        long handleNow = VirtualKeys.foregroundLayout();
        boolean capsLockNow = (User32.getKeyState(VK_CAPITAL) & 1) != 0;
        if (layout == null || handleNow != handle || capsLockNow != capsLock) {
            handle = handleNow;
            capsLock = capsLockNow;
            // AltGr is Control with Alt, and types nothing on a layout that has none.
            KeyLayout fresh = new KeyLayout(Keystrokes.of(this::tryKeys, Optional.of(Key.ALT_RIGHT)), Map.of());
            layout = fresh.equals(layout) ? layout : fresh;
        }
        return Objects.requireNonNull(layout);
    }

    private void tryKeys(List<Key> modifiers, Collection<Key> keys, ObjIntConsumer<Key> typed) {
        byte[] state = new byte[256];
        state[VK_CAPITAL] = (byte) (capsLock ? 1 : 0);
        state[VirtualKeys.VK_SHIFT] = modifiers.contains(Key.SHIFT_LEFT) ? DOWN : 0;
        state[VK_CONTROL] = modifiers.contains(Key.ALT_RIGHT) ? DOWN : 0;
        state[VK_MENU] = state[VK_CONTROL];
        char[] text = new char[8];
        for (Key key : keys) {
            int virtualKey = VirtualKeys.of(key, handle);
            int length = virtualKey == 0
                    ? 0
                    : User32.toUnicodeEx(
                            virtualKey,
                            ScanCodes.of(key) & 0xFF,
                            state,
                            text,
                            text.length,
                            LEAVE_THE_KEYBOARD_AS_IT_IS,
                            handle);
            // A dead key gives a negative length, and a ligature more than one character.
            boolean single = length > 0 && Character.codePointCount(text, 0, length) == 1;
            typed.accept(key, single ? Character.codePointAt(text, 0, length) : 0);
        }
    }
}
