package dev.reins.platform.x11;

import dev.reins.engine.input.Button;
import dev.reins.engine.input.Input;
import dev.reins.engine.input.InputSet;
import dev.reins.engine.input.Key;
import dev.reins.engine.input.ScrollDirection;
import dev.reins.platform.seat.PcKeys;
import org.jspecify.annotations.Nullable;

/** X's numbers for keys and buttons. A key code is the kernel's evdev code plus 8. */
public final class Codes {
    private static final int EVDEV_OFFSET = 8;
    private static final int[] BY_INDEX = new int[InputSet.CAPACITY];
    private static final @Nullable Key[] KEYS = new Key[256];
    private static final @Nullable Button[] BUTTONS = new Button[256];

    static {
        PcKeys.forEach(Codes::assign);
        keys(89, Key.INTL_RO);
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
        PcKeys.run(Codes::assign, firstEvdevCode, run);
    }

    private static void assign(Key key, int evdevCode) {
        BY_INDEX[key.index()] = evdevCode + EVDEV_OFFSET;
        KEYS[evdevCode + EVDEV_OFFSET] = key;
    }

    private static void buttons(int first, Button... run) {
        int number = first;
        for (Button button : run) {
            BY_INDEX[button.index()] = number;
            BUTTONS[number++] = button;
        }
    }
}
