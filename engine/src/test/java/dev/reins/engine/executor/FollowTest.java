package dev.reins.engine.executor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.engine.action.Job;
import dev.reins.engine.input.ChordName;
import dev.reins.engine.permission.Grant;
import dev.reins.engine.seat.FakeSeat;
import dev.reins.engine.session.Game;
import dev.reins.engine.session.Reason;
import dev.reins.engine.session.State;
import dev.reins.engine.settings.Capability;
import dev.reins.engine.settings.Gate;
import dev.reins.engine.settings.Profile;
import dev.reins.engine.testing.Rig;
import dev.reins.engine.time.Futures;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class FollowTest {
    private static final String HOLD_W = "{'key':'KeyW','duration_ms':20000}";
    private static final long NEXT = FakeSeat.OTHER;

    private final Rig rig = Rig.armed();

    private void follow(Game game) {
        rig.seat.focus(NEXT);
        Futures.whenDone(
                rig.engine.hands().follow(game, rig.seat.describe(NEXT).orElseThrow(), game.profile()), () -> {});
        rig.pass(50);
    }

    private void recreateTheWindow() {
        rig.seat.destroy(FakeSeat.GAME);
        rig.pass(50);
        follow(rig.view().requireGame());
    }

    @Test
    void theSessionGoesOnInTheNewWindowWithItsGrantsAndWithoutItsHolds() {
        Grant grant = Grant.to(Rig.ANN, Capability.LAUNCH, Grant.Scope.SESSION);
        rig.engine.grants().add(grant);
        rig.input("hold_key", HOLD_W);

        recreateTheWindow();

        assertThat(rig.view().state()).isEqualTo(State.ARMED);
        assertThat(rig.shared.target()).isEqualTo(NEXT);
        assertThat(rig.strokes()).containsExactly("+KeyW", "-KeyW");
        assertThat(rig.engine.grants().all()).containsExactly(grant);
    }

    @Test
    void aLossOfFocusIsHeardAtOnceInTheNewWindowToo() {
        follow(rig.view().requireGame());
        rig.input("hold_key", HOLD_W);

        rig.seat.focus(FakeSeat.GAME);
        assertThat(rig.seat.down()).isEmpty();
    }

    @Test
    void aPanicStands() {
        rig.session("panic");
        recreateTheWindow();

        assertThat(rig.view().reason()).isEqualTo(Reason.PANIC);
        assertThat(rig.shared.isHalted()).isTrue();
    }

    @Test
    void aPauseStands() {
        rig.session("pause");
        recreateTheWindow();

        assertThat(rig.view().reason()).isEqualTo(Reason.OWNER);
    }

    @Test
    void aLockStands() {
        Futures.whenDone(rig.engine.hands().setLocked(true), () -> {});
        recreateTheWindow();

        assertThat(rig.view().reason()).isEqualTo(Reason.LOCKED);
    }

    @Test
    void theBudgetRunsOn() {
        Duration budget = Duration.ofMinutes(rig.engine.settings().limits().sessionMinutes());
        rig.pass(budget.minusSeconds(10).toMillis());
        recreateTheWindow();
        rig.pass(11_000);

        assertThat(rig.view().reason()).isEqualTo(Reason.BUDGET);
    }

    @Test
    void aSessionThatWasDisarmedStaysSo() {
        Game game = rig.view().requireGame();
        rig.session("disarm");
        follow(game);

        assertThat(rig.view().state()).isEqualTo(State.IDLE);
    }

    @Test
    void holdsEndAndInputWaitsUntilTheNewWindowHasTheFocusWhichIsThenWatched() {
        Job hold = rig.input("hold_key", HOLD_W);
        Game game = rig.view().requireGame();
        assertThat(rig.engine.hands().follow(game, rig.seat.describe(NEXT).orElseThrow(), Profile.plain("next")))
                .isCompleted();

        assertThat(Rig.whyCancelled(hold)).contains("focus_lost");
        assertThat(rig.view().reason()).isEqualTo(Reason.FOCUS_LOST);
        assertThat(rig.view().requireGame().profile().name()).isEqualTo("next");
        rig.seat.focus(NEXT);
        assertThat(rig.view().state()).isEqualTo(State.ARMED);
        rig.seat.focus(FakeSeat.GAME);
        assertThat(rig.view().reason()).isEqualTo(Reason.FOCUS_LOST);
    }

    @Test
    void gatesThatWereAddedMeanwhileComeAlong() {
        Game game = rig.view().requireGame();
        Gate gate = new Gate("Drop", List.of(ChordName.of("g")), List.of(), null);
        assertThat(rig.engine.hands().regate(game, List.of(gate))).isCompleted();
        follow(game);

        assertThat(rig.view().requireGame().profile().gates()).containsExactly(gate);
    }
}
