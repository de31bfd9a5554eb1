package dev.reins.engine.input;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** A key's position, named as in W3C {@code KeyboardEvent.code}. What it types is up to the {@link KeyLayout}. */
public enum Key implements Input {
    KEY_A,
    KEY_B,
    KEY_C,
    KEY_D,
    KEY_E,
    KEY_F,
    KEY_G,
    KEY_H,
    KEY_I,
    KEY_J,
    KEY_K,
    KEY_L,
    KEY_M,
    KEY_N,
    KEY_O,
    KEY_P,
    KEY_Q,
    KEY_R,
    KEY_S,
    KEY_T,
    KEY_U,
    KEY_V,
    KEY_W,
    KEY_X,
    KEY_Y,
    KEY_Z,
    DIGIT_0,
    DIGIT_1,
    DIGIT_2,
    DIGIT_3,
    DIGIT_4,
    DIGIT_5,
    DIGIT_6,
    DIGIT_7,
    DIGIT_8,
    DIGIT_9,
    BACKQUOTE,
    MINUS,
    EQUAL,
    BRACKET_LEFT,
    BRACKET_RIGHT,
    BACKSLASH,
    SEMICOLON,
    QUOTE,
    COMMA,
    PERIOD,
    SLASH,
    INTL_BACKSLASH,
    INTL_RO,
    INTL_YEN,
    SPACE,
    ENTER,
    TAB,
    BACKSPACE,
    ESCAPE,
    CAPS_LOCK,
    CONTEXT_MENU,
    SHIFT_LEFT,
    SHIFT_RIGHT,
    CONTROL_LEFT,
    CONTROL_RIGHT,
    ALT_LEFT,
    ALT_RIGHT,
    META_LEFT,
    META_RIGHT,
    INSERT,
    DELETE,
    HOME,
    END,
    PAGE_UP,
    PAGE_DOWN,
    ARROW_UP,
    ARROW_DOWN,
    ARROW_LEFT,
    ARROW_RIGHT,
    F1,
    F2,
    F3,
    F4,
    F5,
    F6,
    F7,
    F8,
    F9,
    F10,
    F11,
    F12,
    NUM_LOCK,
    NUMPAD_0,
    NUMPAD_1,
    NUMPAD_2,
    NUMPAD_3,
    NUMPAD_4,
    NUMPAD_5,
    NUMPAD_6,
    NUMPAD_7,
    NUMPAD_8,
    NUMPAD_9,
    NUMPAD_ADD,
    NUMPAD_SUBTRACT,
    NUMPAD_MULTIPLY,
    NUMPAD_DIVIDE,
    NUMPAD_DECIMAL,
    NUMPAD_ENTER,
    NUMPAD_EQUAL,
    PRINT_SCREEN,
    SCROLL_LOCK,
    PAUSE,
    POWER,
    SLEEP,
    WAKE_UP;

    private final String code = camelCase(name());

    @Override
    @SuppressWarnings("EnumOrdinal") // Indices live only as long as a process and its guardian.
    public int index() {
        return ordinal();
    }

    @Override
    @JsonValue
    public String code() {
        return code;
    }

    private static String camelCase(String constant) {
        StringBuilder code = new StringBuilder();
        for (String word : constant.split("_", -1)) {
            code.append(word.charAt(0)).append(word.substring(1).toLowerCase(Locale.ROOT));
        }
        return code.toString();
    }
}
