package dev.reins.engine.input;

import com.fasterxml.jackson.annotation.JsonValue;

/** A mouse button. */
public enum Button implements Input {
    LEFT("MouseLeft"),
    RIGHT("MouseRight"),
    MIDDLE("MouseMiddle"),
    BACK("MouseBack"),
    FORWARD("MouseForward");

    private static final int FIRST_INDEX = Key.values().length;

    private final String code;

    Button(String code) {
        this.code = code;
    }

    @Override
    @SuppressWarnings("EnumOrdinal") // Indices live only as long as a process and its guardian.
    public int index() {
        return FIRST_INDEX + ordinal();
    }

    @Override
    @JsonValue
    public String code() {
        return code;
    }
}
