package dev.reins.engine.seat;

import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;

/** The display cannot be reached, or cannot do what Reins needs. */
public final class SeatException extends RuntimeException implements Refusal.Foreseen {
    public SeatException(String message) {
        super(message);
    }

    public SeatException(String message, Throwable cause) {
        super(message, cause);
    }

    @Override
    public Refusal asRefusal() {
        String why = String.valueOf(getMessage());
        return new Refusal(Code.ACTION_UNAVAILABLE, why.endsWith(".") ? why : why + ".");
    }
}
