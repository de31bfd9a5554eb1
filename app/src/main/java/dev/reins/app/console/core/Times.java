package dev.reins.app.console.core;

import java.time.Duration;
import java.util.Locale;

/** Instants and lengths of time, as people read them. */
public final class Times {
    private static final long SECOND = 1_000_000_000;

    private Times() {}

    /** Such as "12:40" or "4:00:00", and never less than nothing. */
    public static String clock(Duration time) {
        return clock(Math.max(0, time.toNanos()), SECOND);
    }

    /** Such as "1:02:03.250", with as many decimals as it takes to tell instants {@code stepNanos} apart. */
    public static String clock(long nanos, long stepNanos) {
        long seconds = Math.abs(nanos) / SECOND;
        String whole = seconds >= 3600
                ? String.format(Locale.ROOT, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60)
                : String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60);
        int decimals = 10 - Long.toString(stepNanos).length();
        String fraction = decimals <= 0
                ? ""
                : "." + Long.toString(SECOND + Math.abs(nanos) % SECOND).substring(1, 1 + decimals);
        return (nanos < 0 ? "−" : "") + whole + fraction;
    }

    /** Such as "140 µs", "45 ms", "1.5 s" or "12:40". */
    public static String length(long nanos) {
        if (nanos < 1_000_000) {
            return nanos / 1000 + " µs";
        }
        if (nanos < 10_000_000) {
            return String.format(Locale.ROOT, "%.1f ms", nanos / 1e6);
        }
        if (nanos < SECOND) {
            return nanos / 1_000_000 + " ms";
        }
        return nanos < 60 * SECOND ? String.format(Locale.ROOT, "%.1f s", nanos / 1e9) : clock(nanos, SECOND);
    }
}
