package dev.reins.platform.unix;

import java.io.IOException;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;

/** Keeps the orphans of what this process launches as its own children, so that none can shed its ancestry. */
public final class Orphans {
    private static final int SET_CHILD_SUBREAPER = 36;
    private static final int NO_HANG = 1;
    private static final Duration SWEEP_INTERVAL = Duration.ofSeconds(15);
    private static final AtomicBoolean ADOPTING = new AtomicBoolean();

    private Orphans() {}

    /** Lasts for the life of the process. Call it before launching anything. */
    public static void adopt() throws IOException {
        if (UnixCalls.prctl(SET_CHILD_SUBREAPER, 1, 0, 0, 0) != 0) {
            throw new IOException("this system cannot keep track of a launched program's orphans");
        }
        if (!ADOPTING.getAndSet(true)) {
            Thread.ofPlatform().name("reins-orphans").daemon().start(Orphans::buryForever);
        }
    }

    /** Java collects the children that it started as soon as they end, so one that is dead twice running is adopted. */
    private static void buryForever() {
        Set<Long> seenDead = Set.of();
        while (true) {
            LockSupport.parkNanos(SWEEP_INTERVAL.toNanos());
            Set<Long> dead = ProcessHandle.current()
                    .children()
                    .map(ProcessHandle::pid)
                    .filter(Kinship::isZombie)
                    .collect(Collectors.toSet());
            dead.stream().filter(seenDead::contains).forEach(pid -> UnixCalls.waitpid(pid.intValue(), 0, NO_HANG));
            seenDead = dead;
        }
    }
}
