package dev.reins.engine.executor;

import static dev.reins.engine.testing.Rig.steps;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.engine.action.Job;
import dev.reins.engine.input.Input;
import dev.reins.engine.input.Key;
import dev.reins.engine.seat.FakeSeat;
import dev.reins.engine.seat.SeatEvents;
import dev.reins.engine.seat.SeatException;
import dev.reins.engine.session.Reason;
import dev.reins.engine.session.State;
import dev.reins.engine.settings.Safety;
import dev.reins.engine.shared.HaltCause;
import dev.reins.engine.testing.Rig;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Things that go wrong in the middle of a tick, or that nobody reports. */
class MishapTest {
    private static final String HOLD_W = "{'key':'KeyW','duration_ms':20000}";

    private final Rig rig = Rig.armed();

    @Test
    void haltThatComesDuringATickStopsItsPressesAndMotionAndReleasesInThatTick() {
        rig.input("hold_key", HOLD_W);
        rig.seat.capturePointer(true);
        rig.input(
                "sequence",
                steps("4 look {'dx':50}", "4 scroll {'direction':'up'}", "4 hold_key {'key':'e','duration_ms':50}"));
        rig.seat.whileAnswering(() -> rig.shared.halt(HaltCause.PANIC));

        rig.freeze(4);
        long dueNanos = rig.engine.executor().tick(rig.time.nanos());

        assertThat(rig.seat.emitted()).containsExactly(new FakeSeat.Press(Key.KEY_W), new FakeSeat.Release(Key.KEY_W));
        assertThat(rig.published()).isEmpty();
        assertThat(dueNanos).isEqualTo(rig.time.nanos());
    }

    @Test
    void panicReleasesBeforeTheDisplayIsAskedAnything() {
        rig.input("hold_key", HOLD_W);
        List<Set<Input>> downMeanwhile = new ArrayList<>();
        rig.seat.whileAnswering(() -> downMeanwhile.add(rig.seat.down()));

        rig.engine.hands().panic();

        assertThat(downMeanwhile).containsExactly(Set.of());
    }

    @Test
    void faultInATickHaltsReleasesAndEndsEveryAction() {
        Job hold = rig.input("hold_key", HOLD_W);
        rig.seat.whileAnswering(() -> {
            throw new IllegalStateException("A fault that this test causes");
        });

        rig.pass(4);

        assertThat(rig.view().reasons()).containsExactly(Reason.FAULT);
        assertThat(rig.seat.down()).isEmpty();
        assertThat(Rig.whyCancelled(hold)).contains("fault");
    }

    @Test
    void displayThatFailsAQuestionOrAPressHaltsAsGoneAndNotAsAFault() {
        Runnable fail = () -> {
            throw new SeatException("The display has gone");
        };
        rig.seat.whileAnswering(fail);
        rig.pass(50);
        assertThat(rig.view().reasons()).containsExactly(Reason.TARGET_GONE);

        Rig pressing = Rig.armed();
        pressing.seat.onEmit(_ -> fail.run());
        pressing.input("hold_key", HOLD_W);
        assertThat(pressing.view().reasons()).containsExactly(Reason.TARGET_GONE);
    }

    @Test
    void theHeartbeatGoesOnWithNothingToDo() {
        long before = rig.shared.heartbeat();

        rig.pass(100);

        assertThat(rig.shared.heartbeat()).isGreaterThan(before);
    }

    @Test
    void slowAnswerFromTheDisplayIsNotCutOutOfAHold() {
        rig.seat.whileAnswering(() -> rig.freeze(30));
        rig.resultOf(rig.input("hold_key", "{'key':'w','duration_ms':50}"));

        assertThat(rig.timeline.getLast().nanos() - rig.timeline.getFirst().nanos())
                .isEqualTo(50_000_000);
    }

    @Test
    void lossOfFocusThatNobodyReportsIsFoundWithinATick() {
        rig.input("hold_key", HOLD_W);
        rig.seat.focusUnheard(FakeSeat.OTHER);
        rig.pass(4);

        assertThat(rig.seat.down()).isEmpty();
        assertThat(rig.view().reason()).isEqualTo(Reason.FOCUS_LOST);
    }

    @Test
    void lossOfFocusThatIsOverBeforeTheNextTickStillEndsEveryHold() {
        Job hold = rig.input("hold_key", HOLD_W);
        SeatEvents listener = rig.engine.hands().listenerFor(rig.seat, Safety.DEFAULTS, rig.time);
        listener.focusGained();
        assertThat(rig.seat.down()).containsExactly(Key.KEY_W);

        listener.focusLost();

        assertThat(rig.seat.down()).isEmpty();
        assertThat(Rig.whyCancelled(hold)).contains("focus_lost");
        assertThat(rig.view().state()).isEqualTo(State.ARMED);
    }

    @Test
    void seatWhoseListenerIsLostHaltsAtOnceThoughItStillTakesInput() {
        rig.input("hold_key", HOLD_W);
        rig.engine.hands().listenerFor(rig.seat, Safety.DEFAULTS, rig.time).seatLost("Its listener failed");

        assertThat(rig.seat.down()).isEmpty();
        assertThat(rig.view().reason()).isEqualTo(Reason.TARGET_GONE);
    }

    @Test
    void onASeatThatIsNotTheGamesOnlyTheHotkeysCount() {
        SeatEvents desktop = rig.engine.hands().listenerFor(new FakeSeat(), Safety.DEFAULTS, rig.time);
        rig.input("hold_key", HOLD_W);
        desktop.focusLost();
        for (Key key : List.of(Key.CONTROL_LEFT, Key.SHIFT_LEFT, Key.BACKSPACE)) {
            desktop.personPressed(key);
            desktop.personReleased(key);
        }
        rig.pass(100);
        assertThat(rig.seat.down()).containsExactly(Key.KEY_W);

        desktop.personPressed(Key.PAUSE);
        assertThat(rig.view().reason()).isEqualTo(Reason.PANIC);
    }

    @Test
    void resumeKeysCountOnlyWhenTheyAreDownTogether() {
        rig.session("pause");
        for (Key key : List.of(Key.CONTROL_LEFT, Key.SHIFT_LEFT, Key.ENTER)) {
            rig.seat.personPresses(key);
            rig.seat.personReleases(key);
        }
        rig.pass(1000);

        assertThat(rig.view().reason()).isEqualTo(Reason.OWNER);
    }

    @Test
    void keysAreReadBackFourTimesASecondAndNoMore() {
        rig.input("hold_key", HOLD_W);
        for (int i = 0; i < 250; i++) {
            rig.seat.lose(Key.KEY_W);
            rig.pass(4);
        }
        assertThat(rig.strokes()).hasSize(4).containsOnly("+KeyW");
    }

    @Test
    void keyThatAPersonPressesLaterIsNotTakenForALostRelease() {
        rig.input("hold_key", "{'key':'a','duration_ms':20000}");
        rig.finish(rig.input("hold_key", "{'key':'w','duration_ms':10}"));
        rig.pass(300);
        rig.seat.stick(Key.KEY_W);
        rig.pass(300);
        assertThat(rig.seat.down()).contains(Key.KEY_W);

        rig.seat.personMoves(1, 1);
        rig.seat.personPresses(Key.KEY_A);
        rig.pass(600);
        assertThat(rig.seat.down()).contains(Key.KEY_A);
    }

    @Test
    void modifiersGoDownFirstWhenPressesShareATick() {
        rig.input(
                "sequence",
                steps("0 hold_key {'key':'w','duration_ms':50}", "0 hold_key {'key':'Shift','duration_ms':50}"));
        assertThat(rig.strokes()).containsExactly("+ShiftLeft", "+KeyW");
    }
}
