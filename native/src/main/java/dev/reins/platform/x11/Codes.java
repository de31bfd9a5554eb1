package dev.reins.platform.x11;

import dev.reins.engine.input.Button;
import dev.reins.engine.input.Input;
import dev.reins.engine.input.InputSet;
import dev.reins.engine.input.Key;
import dev.reins.engine.input.ScrollDirection;
import org.jspecify.annotations.Nullable;

/** X's numbers for keys and buttons. A key code is the kernel's evdev code plus 8. */
public final class Codes {
    private static final int EVDEV_OFFSET = 8;
    private static final int[] BY_INDEX = new int[InputSet.CAPACITY];
    private static final @Nullable Key[] KEYS = new Key[256];
    private static final @Nullable Button[] BUTTONS = new Button[256];

    static {
        keys(1, Key.ESCAPE, Key.DIGIT_1, Key.DIGIT_2, Key.DIGIT_3, Key.DIGIT_4, Key.DIGIT_5, Key.DIGIT_6);
        keys(8, Key.DIGIT_7, Key.DIGIT_8, Key.DIGIT_9, Key.DIGIT_0, Key.MINUS, Key.EQUAL, Key.BACKSPACE, Key.TAB);
        keys(16, Key.KEY_Q, Key.KEY_W, Key.KEY_E, Key.KEY_R, Key.KEY_T, Key.KEY_Y, Key.KEY_U, Key.KEY_I, Key.KEY_O);
        keys(25, Key.KEY_P, Key.BRACKET_LEFT, Key.BRACKET_RIGHT, Key.ENTER, Key.CONTROL_LEFT);
        keys(30, Key.KEY_A, Key.KEY_S, Key.KEY_D, Key.KEY_F, Key.KEY_G, Key.KEY_H, Key.KEY_J, Key.KEY_K, Key.KEY_L);
        keys(39, Key.SEMICOLON, Key.QUOTE, Key.BACKQUOTE, Key.SHIFT_LEFT, Key.BACKSLASH);
        keys(44, Key.KEY_Z, Key.KEY_X, Key.KEY_C, Key.KEY_V, Key.KEY_B, Key.KEY_N, Key.KEY_M, Key.COMMA, Key.PERIOD);
        keys(53, Key.SLASH, Key.SHIFT_RIGHT, Key.NUMPAD_MULTIPLY, Key.ALT_LEFT, Key.SPACE, Key.CAPS_LOCK);
        keys(59, Key.F1, Key.F2, Key.F3, Key.F4, Key.F5, Key.F6, Key.F7, Key.F8, Key.F9, Key.F10);
        keys(69, Key.NUM_LOCK, Key.SCROLL_LOCK, Key.NUMPAD_7, Key.NUMPAD_8, Key.NUMPAD_9, Key.NUMPAD_SUBTRACT);
        keys(75, Key.NUMPAD_4, Key.NUMPAD_5, Key.NUMPAD_6, Key.NUMPAD_ADD, Key.NUMPAD_1, Key.NUMPAD_2, Key.NUMPAD_3);
        keys(82, Key.NUMPAD_0, Key.NUMPAD_DECIMAL);
        keys(86, Key.INTL_BACKSLASH, Key.F11, Key.F12, Key.INTL_RO);
        keys(96, Key.NUMPAD_ENTER, Key.CONTROL_RIGHT, Key.NUMPAD_DIVIDE, Key.PRINT_SCREEN, Key.ALT_RIGHT);
        keys(102, Key.HOME, Key.ARROW_UP, Key.PAGE_UP, Key.ARROW_LEFT, Key.ARROW_RIGHT, Key.END, Key.ARROW_DOWN);
        keys(109, Key.PAGE_DOWN, Key.INSERT, Key.DELETE);
        keys(116, Key.POWER, Key.NUMPAD_EQUAL);
        keys(119, Key.PAUSE);
        keys(124, Key.INTL_YEN, Key.META_LEFT, Key.META_RIGHT, Key.CONTEXT_MENU);
        keys(142, Key.SLEEP, Key.WAKE_UP);
        buttons(1, Button.LEFT, Button.MIDDLE, Button.RIGHT);
        buttons(8, Button.BACK, Button.FORWARD);
    }

    private Codes() {}

    /** A key's code, or a button's logical number. */
    public static int of(Input input) {
        return BY_INDEX[input.index()];
    }

    /** The logical button that a notch of the wheel clicks. */
    public static int of(ScrollDirection direction) {
        return switch (direction) {
            case UP -> 4;
            case DOWN -> 5;
            case LEFT -> 6;
            case RIGHT -> 7;
        };
    }

    public static @Nullable Key key(int code) {
        return code < KEYS.length ? KEYS[code] : null;
    }

    public static @Nullable Button button(int logical) {
        return logical < BUTTONS.length ? BUTTONS[logical] : null;
    }

    private static void keys(int firstEvdevCode, Key... run) {
        int code = firstEvdevCode + EVDEV_OFFSET;
        for (Key key : run) {
            BY_INDEX[key.index()] = code;
            KEYS[code++] = key;
        }
    }

    private static void buttons(int first, Button... run) {
        int number = first;
        for (Button button : run) {
            BY_INDEX[button.index()] = number;
            BUTTONS[number++] = button;
        }
    }
}
