package dev.reins.engine.refusal;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** The machine-readable half of a refusal. */
public enum Code {
    PARSE_ERROR,
    UNKNOWN_OP,
    REQUEST_TOO_LARGE,
    NOT_PERMITTED,
    UNKNOWN_ACTION,
    UNKNOWN_INVOCATION,
    INVALID_ARGUMENTS,
    STALE_CURSOR,
    ACTION_UNAVAILABLE,
    ACTION_CONFIRMATION_REQUIRED,
    SESSION_LOCKED,
    BUSY,
    PUBLISHED_INVOCATION_REVISION_CHANGED,
    TIMED_OUT,
    CONTENT_UNAVAILABLE,
    INPUT_TOO_LARGE,
    MODEL_UNAVAILABLE,
    INVALID_MODEL_OUTPUT,
    PERMISSION_DENIED,
    CONFIRMATION_REJECTED,
    NOT_ARMED,
    UNKNOWN_MARK,
    STALE_OBSERVATION,
    OUT_OF_BOUNDS,
    DENIED_KEY,
    RATE_LIMITED,
    INPUT_CONFLICT,
    SUBGOAL_CANCELLED,
    POINTER_CAPTURED,
    TARGET_COVERED,
    NO_USABLE_FRAME,
    NOT_CALIBRATED,
    CALIBRATION_FAILED,
    /** A fault in Reins, and none of the caller's. */
    INTERNAL_ERROR;

    @JsonValue
    public String wireName() {
        return name().toLowerCase(Locale.ROOT);
    }
}
