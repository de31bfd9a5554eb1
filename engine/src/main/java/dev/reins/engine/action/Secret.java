package dev.reins.engine.action;

import com.fasterxml.jackson.annotation.JsonValue;

/** Text that must reach no log, receipt, dump or recording. Only {@link #reveal} gives it up. */
public final class Secret {
    static final String REDACTED = "[secret]";

    private final String text;

    Secret(String text) {
        this.text = text;
    }

    public String reveal() {
        return text;
    }

    @Override
    @JsonValue
    public String toString() {
        return REDACTED;
    }
}
