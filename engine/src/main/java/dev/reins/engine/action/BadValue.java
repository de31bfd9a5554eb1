package dev.reins.engine.action;

/** A value that a parameter cannot take. The message completes a sentence that starts with the parameter's name. */
public final class BadValue extends RuntimeException {
    public BadValue(String complaint) {
        super(complaint, null, false, false);
    }
}
