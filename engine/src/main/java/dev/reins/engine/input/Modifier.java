package dev.reins.engine.input;

/** What a modifier key does, whichever side it is on. */
public enum Modifier {
    CONTROL("Control", Key.CONTROL_LEFT, Key.CONTROL_RIGHT),
    SHIFT("Shift", Key.SHIFT_LEFT, Key.SHIFT_RIGHT),
    ALT("Alt", Key.ALT_LEFT, Key.ALT_RIGHT),
    META("Meta", Key.META_LEFT, Key.META_RIGHT);

    private final String label;
    private final Key left;
    private final Key right;

    Modifier(String label, Key left, Key right) {
        this.label = label;
        this.left = left;
        this.right = right;
    }

    public static boolean isModifier(Input input) {
        return input.index() >= Key.SHIFT_LEFT.index() && input.index() <= Key.META_RIGHT.index();
    }

    public String label() {
        return label;
    }

    public Key left() {
        return left;
    }

    public Key right() {
        return right;
    }
}
