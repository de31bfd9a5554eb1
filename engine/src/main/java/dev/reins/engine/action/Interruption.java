package dev.reins.engine.action;

/** Work that was stopped on purpose. A job that fails with one is cancelled, with its message. */
public final class Interruption extends RuntimeException {
    public Interruption(String message) {
        super(message, null, false, false);
    }
}
