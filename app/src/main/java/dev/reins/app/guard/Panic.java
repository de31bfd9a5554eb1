package dev.reins.app.guard;

import dev.reins.engine.input.InputSet;
import dev.reins.engine.seat.ReleaseOnlySeat;
import dev.reins.engine.seat.SeatException;
import dev.reins.engine.shared.HaltCause;
import dev.reins.platform.Platform;
import dev.reins.platform.shared.SharedFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;

/** Stops an instance from outside, through its shared file, so it needs nothing from the core or the guardian. */
public final class Panic {
    private static final long POLL_NANOS = 1_000_000;
    private static final int POLLS_FOR_THE_CORE = 60;

    public enum Outcome {
        /** The core runs, or is frozen; it is halted, and nothing is down. */
        HALTED,
        /** The core had died with input down, which is now up. */
        RELEASED_LEFTOVERS,
        NOT_RUNNING
    }

    private Panic() {}

    public static Outcome halt(Path runtimeDirectory) {
        try {
            return SharedFile.open(runtimeDirectory).map(Panic::halt).orElse(Outcome.NOT_RUNNING);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot reach the halt flag in " + runtimeDirectory, e);
        }
    }

    private static Outcome halt(SharedFile file) {
        file.state().halt(HaltCause.PANIC);
        if (!file.coreIsRunning()) {
            return releaseLeftovers(file) ? Outcome.RELEASED_LEFTOVERS : Outcome.NOT_RUNNING;
        }
        for (int i = 0; i < POLLS_FOR_THE_CORE && !held(file).isEmpty(); i++) {
            LockSupport.parkNanos(POLL_NANOS);
        }
        // What is still published belongs to a frozen core, whose guardian may be frozen too.
        release(file);
        return Outcome.HALTED;
    }

    /** For a core that has ended. Returns whether it had left anything down. */
    static boolean releaseLeftovers(SharedFile file) {
        boolean released = release(file);
        if (released || held(file).isEmpty()) {
            file.retire();
        }
        return released;
    }

    static boolean release(SharedFile file) {
        InputSet held = held(file);
        if (held.isEmpty()) {
            return false;
        }
        try (ReleaseOnlySeat seat = Platform.current().openReleaseOnly(file.address(file.currentSlot()))) {
            seat.release(held);
            return true;
        } catch (SeatException e) {
            // Most often the display has gone, and its keys with it.
            System.getLogger(Panic.class.getName())
                    .log(System.Logger.Level.INFO, "Could not release {0}: {1}", held, e.getMessage());
            return false;
        }
    }

    private static InputSet held(SharedFile file) {
        InputSet held = new InputSet();
        file.state().readHeld(held);
        return held;
    }
}
