package dev.reins.app.command;

import org.jspecify.annotations.Nullable;

/** Ends a command with a message for its user, and no stack trace. */
public final class Failure extends RuntimeException {
    /** The exit status of a request that was refused, failed or was cancelled. */
    public static final int REFUSED = 1;
    /** The exit status for wrong usage, and for an engine that could not be reached. */
    public static final int USAGE = 2;

    private final int exitStatus;

    private Failure(int exitStatus, String message, @Nullable Throwable cause) {
        super(message, cause);
        this.exitStatus = exitStatus;
    }

    public static Failure refused(String message) {
        return new Failure(REFUSED, message, null);
    }

    public static Failure refused(String message, Throwable cause) {
        return new Failure(REFUSED, message, cause);
    }

    public static Failure usage(String message) {
        return new Failure(USAGE, message, null);
    }

    public int exitStatus() {
        return exitStatus;
    }
}
