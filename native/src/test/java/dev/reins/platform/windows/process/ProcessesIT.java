package dev.reins.platform.windows.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reins.engine.testing.Eventually;
import dev.reins.platform.seat.Alarm;
import dev.reins.platform.windows.api.Win32;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Test;

class ProcessesIT {

    @Test
    void whatThisProcessLaunchesIsNotTheUser() throws IOException {
        Offspring.track();
        Process child = new ProcessBuilder("cmd", "/d").start();
        try {
            assertThat(new WindowsProcess(child.pid()).whyNotTheUser())
                    .get()
                    .asString()
                    .contains("Reins launched");
            assertThat(WindowsProcess.current().whyNotTheUser()).isEmpty();
        } finally {
            child.destroyForcibly();
        }
    }

    @Test
    void inputReachesAnEqualButNeitherAnElevatedProcessNorAnUnknownOne() {
        Token own = Token.own();

        assertThat(WindowsProcess.current().takesOurInput()).isTrue();
        assertThat(own.reaches(new Token(own.user(), own.integrity() + 0x1000))).isFalse();
        assertThat(new WindowsProcess(0).takesOurInput()).isFalse();
    }

    @Test
    void theLifelineIsCutOnlyWhenItsHolderLetsGo() {
        ByteBuffer shared = Win32.struct(64);
        Runnable letGo = Lifeline.hold(shared);
        CompletableFuture<Void> cut = CompletableFuture.runAsync(() -> Lifeline.awaitCut(shared));
        assertThatThrownBy(() -> cut.get(200, TimeUnit.MILLISECONDS)).isInstanceOf(TimeoutException.class);

        letGo.run();

        assertThat(cut).succeedsWithin(Eventually.PATIENCE);
    }

    @Test
    void anAlarmSleepsItsTimeUnlessItWasWoken() {
        try (Alarm alarm = new TimerAlarm()) {
            alarm.wake();
            alarm.sleep(Duration.ofHours(1).toNanos());

            long startNanos = System.nanoTime();
            alarm.sleep(20_000_000);
            assertThat(System.nanoTime() - startNanos).isGreaterThan(19_000_000);
        }
    }

    /** Wine logs anyone on, but not as this user. */
    @Test
    void aWrongPasswordIsRefused() {
        assertThat(new Logon().verify((_, _) -> Optional.of("not the password")))
                .isFalse();
        assertThat(new Logon().verify((_, _) -> Optional.empty())).isFalse();
    }
}
