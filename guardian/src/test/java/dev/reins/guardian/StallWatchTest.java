package dev.reins.guardian;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.engine.shared.SharedState;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class StallWatchTest {
    private static final long STEP = 10_000_000;

    private final StallWatch watch = new StallWatch();
    private long now;

    @Test
    void aStillHeartbeatIsAStallExactlyOnce() {
        assertThat(stallsIn(SharedState.STALL_NANOS, true)).isZero();
        assertThat(stallsIn(STEP, true)).isOne();
        assertThat(stallsIn(10 * SharedState.STALL_NANOS, true)).isZero();
    }

    @Test
    void anIdleCoreNeedNotBeat() {
        assertThat(stallsIn(10 * SharedState.STALL_NANOS, false)).isZero();
    }

    @Test
    void timeThatTheGuardianSleptThroughIsNoStall() {
        stallsIn(4 * STEP, true);

        assertThat(watch.findsStall(1, true, now + Duration.ofHours(8).toNanos()))
                .isFalse();
    }

    private int stallsIn(long nanos, boolean armed) {
        int stalls = 0;
        for (long end = now + nanos; now < end; now += STEP) {
            stalls += watch.findsStall(1, armed, now) ? 1 : 0;
        }
        return stalls;
    }
}
