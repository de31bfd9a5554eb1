package dev.reins.engine.seat;

/** The display cannot be reached, or cannot do what Reins needs. */
public final class SeatException extends RuntimeException {
    public SeatException(String message) {
        super(message);
    }

    public SeatException(String message, Throwable cause) {
        super(message, cause);
    }
}
