package dev.reins.engine.refusal;

import java.util.Objects;
import java.util.concurrent.CompletionException;

/** A request that Reins will not carry out. The message says why, and what to do next. */
public final class Refusal extends RuntimeException {
    private final Code code;

    /** A failure that is no fault of Reins's, and can tell a caller what happened. */
    public interface Foreseen {
        Refusal asRefusal();
    }

    public Refusal(Code code, String message) {
        // An expected answer, so no stack trace is paid for.
        super(message, null, false, false);
        this.code = code;
    }

    /** The refusal that a failure stands for. One that nobody foresaw is an internal error, and is logged. */
    public static Refusal from(Throwable failure) {
        if (failure instanceof CompletionException && failure.getCause() != null) {
            return from(failure.getCause());
        }
        if (failure instanceof Refusal refusal) {
            return refusal;
        }
        if (failure instanceof Foreseen foreseen) {
            return foreseen.asRefusal();
        }
        System.getLogger("dev.reins").log(System.Logger.Level.ERROR, "A request failed unexpectedly", failure);
        return new Refusal(
                Code.INTERNAL_ERROR, "Reins failed, and its log has the details. The request was not at fault.");
    }

    /** The same refusal, of one step among several. */
    public Refusal aboutStep(int index, String id) {
        return new Refusal(code, "Step " + (index + 1) + " (" + Excerpt.of(id) + "): " + getMessage());
    }

    /** The same refusal, with a sentence more. */
    public Refusal and(String more) {
        return new Refusal(code, (getMessage() + " " + more).strip());
    }

    public Code code() {
        return code;
    }

    @Override
    public String getMessage() {
        return Objects.requireNonNull(super.getMessage());
    }
}
