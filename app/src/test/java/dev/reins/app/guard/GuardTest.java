package dev.reins.app.guard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.testing.Kill;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.input.InputSet;
import dev.reins.engine.input.Key;
import dev.reins.engine.seat.Seat;
import dev.reins.engine.settings.Safety;
import dev.reins.engine.shared.HaltCause;
import dev.reins.engine.testing.Eventually;
import dev.reins.platform.shared.SharedFile;
import dev.reins.platform.testing.Seen;
import dev.reins.platform.testing.Seen.Kind;
import dev.reins.platform.testing.TestDisplay;
import dev.reins.platform.testing.Witness;
import dev.reins.platform.x11.X11;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A real guardian, with this test as a core that never releases anything itself. */
class GuardTest {
    private final TestDisplay display = TestDisplay.start();
    private final Witness witness = new Witness(display);
    private final List<Boolean> changes = new CopyOnWriteArrayList<>();
    private final ScheduledExecutorService heart = Executors.newSingleThreadScheduledExecutor();

    @TempDir
    Path directory;

    private Guard guard;
    private Seat seat;
    private long game;

    @BeforeEach
    void holdWAndShift() {
        game = witness.openWindow("Game", new Rect(0, 0, 800, 600));
        witness.focus(game);
        guard = Guard.open(directory, Safety.DEFAULTS.panicKeys());
        guard.start(changes::add);
        seat = guard.openSeat(display.address());
        Eventually.holds("the guardian stands by", () -> !changes.isEmpty());
        var _ = heart.scheduleAtFixedRate(guard.state()::beat, 0, 10, TimeUnit.MILLISECONDS);
        seat.watch(game);
        guard.state().setTarget(game);
        guard.state().publishHeld(InputSet.of(List.of(Key.KEY_W, Key.SHIFT_LEFT)));
        seat.sink().press(Key.SHIFT_LEFT);
        seat.sink().press(Key.KEY_W);
        seat.sink().flush();
        witness.awaitDown(Key.KEY_W, Key.SHIFT_LEFT);
    }

    @AfterEach
    void close() {
        heart.shutdownNow();
        guard.close();
        seat.close();
        witness.close();
        display.close();
    }

    @Test
    void aStillHeartbeatHaltsAndReleasesWithShiftLast() {
        heart.shutdownNow();

        witness.awaitDown();
        assertThat(HaltCause.STALL.isIn(guard.state().haltWord())).isTrue();
        assertThat(witness.events(Kind.RAW_KEY_UP)).extracting(Seen::input).containsExactly(Key.KEY_W, Key.SHIFT_LEFT);
    }

    @Test
    void thePanicKeyOnTheSupervisorsDisplayReleasesOnTheGames() {
        try (TestDisplay desktop = TestDisplay.start();
                Witness supervisor = new Witness(desktop);
                Seat _ = guard.openSeat(desktop.address())) {
            supervisor.person().tap(Key.PAUSE);

            witness.awaitDown();
            assertThat(HaltCause.PANIC.isIn(guard.state().haltWord())).isTrue();
        }
    }

    @Test
    void losingTheFocusReleasesWithoutHalting() throws IOException {
        SharedFile file = SharedFile.open(directory).orElseThrow();
        long pulse = file.pulse();
        Eventually.holds("the guardian has seen the target", () -> file.pulse() > pulse + 1);

        witness.focus(X11.NONE);

        witness.await("W up in the game", seen -> seen.is(Kind.KEY_UP, Key.KEY_W) && seen.window() == game);
        witness.awaitDown();
        assertThat(guard.state().isHalted()).isFalse();
    }

    @Test
    void theHaltFlagReleases() {
        guard.state().halt(HaltCause.BUDGET);

        witness.awaitDown();
    }

    @Test
    void aFrozenGuardianIsNoObstacleToAPanicAndIsReplaced() {
        long first = guard.guardianPid().orElseThrow();
        Kill.SIGSTOP.send(first);

        assertThat(Panic.halt(directory)).isEqualTo(Panic.Outcome.HALTED);

        assertThat(witness.down()).isEmpty();
        Eventually.passes(() -> assertThat(changes).containsExactly(true, false, true));
        assertThat(ProcessHandle.of(first)).isEmpty();
    }

    @Test
    void closingReleasesAndEndsTheGuardian() {
        long pid = guard.guardianPid().orElseThrow();

        guard.close();

        assertThat(witness.down()).isEmpty();
        assertThat(ProcessHandle.of(pid)).isEmpty();
        assertThat(Panic.halt(directory)).isEqualTo(Panic.Outcome.NOT_RUNNING);
    }

    @Test
    void theGuardianLeadsItsOwnGroupAndOnlyTheUserReadsItsFile() throws IOException {
        long pid = guard.guardianPid().orElseThrow();

        assertThat(Files.readString(Path.of("/proc/" + pid + "/status"))).contains("NSpgid:\t" + pid);
        assertThat(Files.getPosixFilePermissions(directory.resolve(SharedFile.NAME)))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }
}
