package dev.reins.engine.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Waits for a state that another thread or process brings about, and that no event announces. */
public final class Eventually {
    /** Long enough for a loaded machine; a test that passes never waits this long. */
    public static final Duration PATIENCE = Duration.ofSeconds(Long.getLong("reins.patience", 20));

    private static final long POLL_NANOS = PATIENCE.toNanos() / 10_000;

    private Eventually() {}

    public static void holds(String what, BooleanSupplier condition) {
        passes(() -> assertThat(condition.getAsBoolean()).as(what).isTrue());
    }

    /** Repeats the assertions until they pass, and fails with their last complaint. */
    public static void passes(Runnable assertions) {
        passesWithin(PATIENCE, assertions);
    }

    public static void passesWithin(Duration patience, Runnable assertions) {
        long deadline = System.nanoTime() + patience.toNanos();
        while (System.nanoTime() < deadline) {
            try {
                assertions.run();
                return;
            } catch (AssertionError _) {
                LockSupport.parkNanos(POLL_NANOS);
            }
        }
        assertions.run();
    }
}
