package dev.reins.engine.sight;

import dev.reins.engine.time.Time;
import java.time.Duration;
import java.util.function.Supplier;

/** Waits for a picture to come to rest. */
public final class Settling {
    private static final Duration LOOK_EVERY = Duration.ofMillis(25);
    private static final Duration STILL_FOR = Duration.ofMillis(125);
    /** Leaves room for a blinking cursor or a ticking clock. */
    private static final double STILL_SHARE = 0.003;

    private Settling() {}

    /** Blocks. False if the picture was still moving when the patience ran out. */
    public static boolean await(Time time, Duration patience, Supplier<Glance> look) {
        long startNanos = time.nanos();
        long stillSinceNanos = startNanos;
        // Compared with the start of the stillness, so that a slow fade adds up.
        Glance still = look.get();
        while (time.nanos() - startNanos < patience.toNanos() && time.sleep(LOOK_EVERY)) {
            Glance now = look.get();
            if (now.changeSince(still) > STILL_SHARE) {
                still = now;
                stillSinceNanos = time.nanos();
            } else if (time.nanos() - stillSinceNanos >= STILL_FOR.toNanos()) {
                return true;
            }
        }
        return false;
    }
}
