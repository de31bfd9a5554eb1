package dev.reins.platform.testing;

import dev.reins.engine.geometry.Point;
import dev.reins.engine.input.Input;
import dev.reins.platform.x11.Codes;

/**
 * An event that a {@link Witness} received.
 *
 * @param window where it was delivered; 0 for a raw event
 * @param detail the key code or button number
 * @param x the pointer's place in the window, or a raw motion's counts
 * @param serverMillis the server's time stamp
 * @param nanos {@link System#nanoTime} when it arrived
 */
public record Seen(Kind kind, long window, int detail, int x, int y, int serverMillis, long nanos) {
    /** Raw events come whoever has the focus, and never auto-repeat. */
    public enum Kind {
        KEY_DOWN,
        KEY_UP,
        BUTTON_DOWN,
        BUTTON_UP,
        MOTION,
        FOCUS_IN,
        FOCUS_OUT,
        RAW_KEY_DOWN,
        RAW_KEY_UP,
        RAW_BUTTON_DOWN,
        RAW_BUTTON_UP,
        RAW_MOTION,
        /** The server's answer to {@link Witness#stamp}. */
        STAMP
    }

    /** The key or button; null for other events and for the wheel. */
    public Input input() {
        return switch (kind) {
            case KEY_DOWN, KEY_UP, RAW_KEY_DOWN, RAW_KEY_UP -> Codes.key(detail);
            case BUTTON_DOWN, BUTTON_UP, RAW_BUTTON_DOWN, RAW_BUTTON_UP -> Codes.button(detail);
            default -> null;
        };
    }

    public boolean is(Kind wanted, Input input) {
        return kind == wanted && input.equals(input());
    }

    public Point point() {
        return new Point(x, y);
    }
}
