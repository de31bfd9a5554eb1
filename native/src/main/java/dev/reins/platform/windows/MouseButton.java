package dev.reins.platform.windows;

import dev.reins.engine.input.Button;
import dev.reins.platform.windows.api.User32;
import java.util.List;

/** Windows's numbers for a physical button. The flag for its release is always the next bit after that for its press. */
enum MouseButton {
    LEFT(Button.LEFT, 0x01, 0x02, 0, 0x001),
    RIGHT(Button.RIGHT, 0x02, 0x08, 0, 0x004),
    MIDDLE(Button.MIDDLE, 0x04, 0x20, 0, 0x010),
    BACK(Button.BACK, 0x05, 0x80, 1, 0x040),
    FORWARD(Button.FORWARD, 0x06, 0x80, 2, 0x100);

    static final List<MouseButton> ALL = List.of(values());

    private final Button usual;
    final int virtualKey;
    final int sendFlag;
    final int sendData;
    final int rawFlag;

    MouseButton(Button usual, int virtualKey, int sendFlag, int sendData, int rawFlag) {
        this.usual = usual;
        this.virtualKey = virtualKey;
        this.sendFlag = sendFlag;
        this.sendData = sendData;
        this.rawFlag = rawFlag;
    }

    /** The one that makes programs see this button. A left-handed user swaps two. */
    static MouseButton actingAs(Button button) {
        return switch (button) {
            case LEFT -> isSwapped() ? RIGHT : LEFT;
            case RIGHT -> isSwapped() ? LEFT : RIGHT;
            case MIDDLE -> MIDDLE;
            case BACK -> BACK;
            case FORWARD -> FORWARD;
        };
    }

    Button meaning() {
        return actingAs(usual).usual;
    }

    private static boolean isSwapped() {
        return User32.getSystemMetrics(User32.SM_SWAPBUTTON) != 0;
    }
}
