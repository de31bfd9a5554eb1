package dev.reins.platform.seat;

import dev.reins.engine.input.Key;
import java.util.function.ObjIntConsumer;

/** The PC keyboard's original scan codes. Windows uses them as they are, and Linux took them for its key codes. */
public final class PcKeys {
    private PcKeys() {}

    public static void forEach(ObjIntConsumer<Key> each) {
        run(each, 1, Key.ESCAPE, Key.DIGIT_1, Key.DIGIT_2, Key.DIGIT_3, Key.DIGIT_4, Key.DIGIT_5, Key.DIGIT_6);
        run(each, 8, Key.DIGIT_7, Key.DIGIT_8, Key.DIGIT_9, Key.DIGIT_0, Key.MINUS, Key.EQUAL, Key.BACKSPACE, Key.TAB);
        run(each, 16, Key.KEY_Q, Key.KEY_W, Key.KEY_E, Key.KEY_R, Key.KEY_T, Key.KEY_Y, Key.KEY_U, Key.KEY_I);
        run(each, 24, Key.KEY_O, Key.KEY_P, Key.BRACKET_LEFT, Key.BRACKET_RIGHT, Key.ENTER, Key.CONTROL_LEFT);
        run(each, 30, Key.KEY_A, Key.KEY_S, Key.KEY_D, Key.KEY_F, Key.KEY_G, Key.KEY_H, Key.KEY_J, Key.KEY_K);
        run(each, 38, Key.KEY_L, Key.SEMICOLON, Key.QUOTE, Key.BACKQUOTE, Key.SHIFT_LEFT, Key.BACKSLASH);
        run(each, 44, Key.KEY_Z, Key.KEY_X, Key.KEY_C, Key.KEY_V, Key.KEY_B, Key.KEY_N, Key.KEY_M, Key.COMMA);
        run(each, 52, Key.PERIOD, Key.SLASH, Key.SHIFT_RIGHT, Key.NUMPAD_MULTIPLY, Key.ALT_LEFT, Key.SPACE);
        run(each, 58, Key.CAPS_LOCK, Key.F1, Key.F2, Key.F3, Key.F4, Key.F5, Key.F6, Key.F7, Key.F8, Key.F9, Key.F10);
        run(each, 69, Key.NUM_LOCK, Key.SCROLL_LOCK, Key.NUMPAD_7, Key.NUMPAD_8, Key.NUMPAD_9, Key.NUMPAD_SUBTRACT);
        run(each, 75, Key.NUMPAD_4, Key.NUMPAD_5, Key.NUMPAD_6, Key.NUMPAD_ADD, Key.NUMPAD_1, Key.NUMPAD_2);
        run(each, 81, Key.NUMPAD_3, Key.NUMPAD_0, Key.NUMPAD_DECIMAL);
        run(each, 86, Key.INTL_BACKSLASH, Key.F11, Key.F12);
    }

    /** Numbers keys that follow one another. */
    public static void run(ObjIntConsumer<Key> each, int firstCode, Key... keys) {
        for (int i = 0; i < keys.length; i++) {
            each.accept(keys[i], firstCode + i);
        }
    }
}
