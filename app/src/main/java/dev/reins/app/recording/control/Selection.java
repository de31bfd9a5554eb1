package dev.reins.app.recording.control;

import dev.reins.app.recording.Recording;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** The stretch of a recording that a caller chose, in nanoseconds. */
record Selection(long fromNanos, long toNanos) {
    static final long MAX_MILLIS = Duration.ofDays(365).toMillis();

    /** An end past the recording's own is its end. */
    static Selection of(Recording recording, long fromMillis, long toMillis) {
        long end = recording.endNanos();
        Selection stretch = new Selection(
                TimeUnit.MILLISECONDS.toNanos(fromMillis), Math.min(TimeUnit.MILLISECONDS.toNanos(toMillis), end));
        if (fromMillis < 0 || stretch.nanos() <= 0) {
            throw new Refusal(
                    Code.INVALID_ARGUMENTS,
                    "The stretch must start before it ends, and within the recording's " + end / 1_000_000 + " ms.");
        }
        return stretch;
    }

    long nanos() {
        return toNanos - fromNanos;
    }
}
