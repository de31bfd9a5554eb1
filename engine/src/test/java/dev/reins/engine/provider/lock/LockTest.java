package dev.reins.engine.provider.lock;

import static dev.reins.engine.testing.Rig.ANN;
import static dev.reins.engine.testing.Rig.OWNER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.reins.engine.action.Risk;
import dev.reins.engine.catalogue.ListRequest;
import dev.reins.engine.core.StateDump;
import dev.reins.engine.input.Key;
import dev.reins.engine.lock.LockStore;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.session.Reason;
import dev.reins.engine.session.State;
import dev.reins.engine.testing.Rig;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LockTest {
    private final Rig rig = Rig.with().onTheDesktop().armed();
    private OptionalInt stored = OptionalInt.empty();
    private boolean diskFull;

    private void offerLock(Rig to) {
        to.engine.offerLock(
                new LockStore() {
                    @Override
                    public OptionalInt load() {
                        return stored;
                    }

                    @Override
                    public void saveLocked(int failures) {
                        if (diskFull) {
                            throw new Refusal(Code.ACTION_UNAVAILABLE, "The disk is full.");
                        }
                        stored = OptionalInt.of(failures);
                    }

                    @Override
                    public void saveUnlocked() {
                        stored = OptionalInt.empty();
                    }
                },
                conversation -> conversation.ask("Password:", true).equals(Optional.of("right")));
    }

    private void lock() {
        rig.start(OWNER, "session-lock", "lock@session-lock", "{}");
    }

    private static void unlock(Rig on, String password) {
        on.start(OWNER, "session-lock", "unlock@session-lock", "{'password':'" + password + "'}");
    }

    @BeforeEach
    void offerLock() {
        offerLock(rig);
    }

    @Test
    void lockReleasesAndLeavesOnlyStopping() {
        rig.input("hold_key", "{'key':'w','duration_ms':9000}");
        lock();
        assertThat(rig.seat.down()).isEmpty();
        assertThat(rig.view().reason()).isEqualTo(Reason.LOCKED);
        assertThat(Stream.of(
                        rig.refusalOf("press_key", "{'key':'w'}"),
                        rig.refusalOf("nothing", "{}"),
                        rig.refusalOf(OWNER, "session", "resume", "{}"),
                        rig.refusalOf(ANN, "session-lock", "unlock@session-lock", "{'password':'right'}")))
                .extracting(Refusal::code)
                .containsOnly(Code.SESSION_LOCKED);
        assertThat(rig.engine.catalogue().list(ANN, ListRequest.of("")).actions())
                .allMatch(row -> row.contract().risk() == Risk.STOP);
        assertThat(rig.resultOf(rig.start(ANN, "session", "panic", "{}"))
                        .get("target")
                        .isNull())
                .isTrue();
        StateDump dump = StateDump.of(rig.engine, OWNER, true, 1, null);
        assertThat(dump.chrome().sessionLocked()).isTrue();
        assertThat(dump.history()).isNull();
    }

    @Test
    void resumeKeysWorkOnlyAfterAnUnlockWhichLeavesTheSessionPaused() {
        Runnable pressResumeKeys = () -> {
            List<Key> keys = List.of(Key.CONTROL_LEFT, Key.SHIFT_LEFT, Key.ENTER);
            keys.forEach(rig.seat::personPresses);
            keys.forEach(rig.seat::personReleases);
            rig.pass(1000);
        };
        lock();
        pressResumeKeys.run();
        unlock(rig, "right");
        rig.pass(1000);
        assertThat(rig.view().reason()).isEqualTo(Reason.LOCKED);
        pressResumeKeys.run();
        assertThat(rig.view().state()).isEqualTo(State.ARMED);
    }

    @Test
    void eachFailureDoublesTheWaitAndARestartForgetsNeitherLockNorFailures() {
        lock();
        unlock(rig, "wrong");
        assertThat(rig.engine.lock().auth().error()).isEqualTo("authentication_failed");
        rig.pass(999);
        assertThat(catchThrowableOfType(Refusal.class, () -> unlock(rig, "right"))
                        .code())
                .isEqualTo(Code.RATE_LIMITED);
        rig.pass(1);
        unlock(rig, "wrong");

        Rig restarted = Rig.with().idle();
        offerLock(restarted);
        restarted.pass(1999);
        assertThatThrownBy(() -> unlock(restarted, "right")).hasMessageContaining("1 s");
        restarted.pass(1);
        unlock(restarted, "right");
        assertThat(restarted.engine.lock().isLocked()).isFalse();
        assertThat(stored).isEmpty();
    }

    @Test
    void fullDiskIsReportedAndTheConsoleLocksAnyway() {
        diskFull = true;
        assertThat(rig.refusalOf(OWNER, "session-lock", "lock@session-lock", "{}")
                        .getMessage())
                .contains("full");
        assertThat(rig.view().reason()).isEqualTo(Reason.LOCKED);
        assertThat(rig.engine.lock().isLocked()).isTrue();
    }
}
