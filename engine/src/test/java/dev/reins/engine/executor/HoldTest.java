package dev.reins.engine.executor;

import static dev.reins.engine.testing.Rig.ANN;
import static dev.reins.engine.testing.Rig.BOB;
import static dev.reins.engine.testing.Rig.OWNER;
import static dev.reins.engine.testing.Rig.whyCancelled;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.reins.engine.action.Job;
import dev.reins.engine.input.Button;
import dev.reins.engine.input.Input;
import dev.reins.engine.input.Key;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.seat.FakeSeat;
import dev.reins.engine.session.State;
import dev.reins.engine.testing.Rig;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HoldTest {
    private final Rig rig = Rig.armed();

    private Job hold(String key, int millis, String subgoal) {
        return rig.input("hold_key", "{'key':'%s','duration_ms':%d,'subgoal':'%s'}".formatted(key, millis, subgoal));
    }

    @Test
    void holdEndsOnTheNanosecondAndSendsNothingInBetween() {
        Job job = hold("KeyW", 1501, "main");
        rig.passNanos(1_500_999_999);
        assertThat(rig.strokes()).containsExactly("+KeyW");
        rig.passNanos(1);
        assertThat(rig.strokes()).containsExactly("+KeyW", "-KeyW");
        assertThat(rig.resultOf(job).get("elapsed_ms").asInt()).isEqualTo(1501);
    }

    @Test
    void keyStaysDownUntilItsLastOwnerLetsGo() {
        hold("KeyW", 100, "a");
        hold("KeyW", 300, "b");
        assertThat(rig.engine.hands().held().getFirst().claims())
                .extracting(claim -> claim.holder().subgoal())
                .containsExactly("a", "b");
        rig.pass(299);
        assertThat(rig.strokes()).containsExactly("+KeyW");
        rig.pass(1);
        assertThat(rig.seat.down()).isEmpty();
    }

    @Test
    void guardianHearsOfAKeyBeforeItGoesDownAndUntilItIsUp() {
        List<List<Input>> publishedAtEachEvent = new ArrayList<>();
        rig.seat.onEmit(_ -> publishedAtEachEvent.add(rig.published()));
        rig.finish(hold("KeyW", 10, "main"));
        assertThat(publishedAtEachEvent).containsExactly(List.of(Key.KEY_W), List.of(Key.KEY_W));
        assertThat(rig.published()).isEmpty();
    }

    @Test
    void cancellingASubgoalReleasesOnlyWhatItHolds() {
        Job crossing = hold("KeyW", 5000, "cross");
        hold("ShiftLeft", 5000, "sneak");
        rig.pass(400);
        rig.input("cancel", "{'subgoal':'cross'}");
        assertThat(rig.seat.down()).containsExactly(Key.SHIFT_LEFT);
        assertThat(whyCancelled(crossing)).contains("subgoal was cancelled", "400 of 5000 ms");
    }

    @Test
    void cancelledSubgoalTakesNoActionsUntilAPlanNamesIt() {
        rig.input("cancel", "{'subgoal':'cross'}");
        assertThat(rig.refusalOf("press_key", "{'key':'e','subgoal':'cross'}").code())
                .isEqualTo(Code.SUBGOAL_CANCELLED);
        rig.input("set_plan", "{'subgoals':['cross']}");
        hold("KeyW", 100, "cross");
        assertThat(rig.seat.down()).containsExactly(Key.KEY_W);
    }

    @Test
    void mainStartsAfreshAfterItIsCancelled() {
        hold("KeyW", 5000, "main");
        rig.input("cancel", "{'subgoal':'main'}");
        hold("KeyA", 5000, "main");
        assertThat(rig.seat.down()).containsExactly(Key.KEY_A);
    }

    @Test
    void newPlanLeavesSurvivingSubgoalsAndOtherAgentsAlone() {
        hold("KeyW", 5000, "cross");
        hold("KeyA", 5000, "dodge");
        hold("KeyE", 5000, "main");
        rig.start(BOB, "input", "hold_key", "{'key':'KeyD','duration_ms':5000,'subgoal':'dodge'}");
        rig.input("set_plan", "{'goal':'Win','subgoals':['cross']}");
        assertThat(rig.strokes()).containsExactly("+KeyW", "+KeyA", "+KeyE", "+KeyD", "-KeyA");
        assertThat(rig.refusalOf("press_key", "{'key':'e','subgoal':'dodge'}").code())
                .isEqualTo(Code.SUBGOAL_CANCELLED);
    }

    @Test
    void closedConnectionReleasesItsInputWithModifiersLast() {
        hold("ShiftLeft", 5000, "main");
        hold("KeyW", 5000, "main");
        rig.finish(rig.input("press_pointer", "{'button':'right'}"));
        rig.engine.broker().disconnected(ANN.connection());
        assertThat(rig.strokes()).endsWith("-KeyW", "-MouseRight", "-ShiftLeft");
    }

    @Test
    void agentReleasesItsOwnInputAndTheOwnerEveryones() {
        hold("KeyW", 5000, "main");
        rig.start(BOB, "input", "hold_key", "{'key':'KeyD','duration_ms':5000}");
        rig.input("release_all", "{}");
        assertThat(rig.seat.down()).containsExactly(Key.KEY_D);
        rig.start(OWNER, "input", "release_all", "{}");
        assertThat(rig.seat.down()).isEmpty();
    }

    @Test
    void agentCannotCancelAnothersJobOrSubgoal() {
        Job job = hold("KeyW", 5000, "main");
        assertThat(rig.refusalOf(BOB, "input", "cancel", "{'invocation_id':" + job.id() + "}")
                        .code())
                .isEqualTo(Code.UNKNOWN_INVOCATION);
        assertThat(rig.refusalOf(BOB, "input", "cancel", "{'subgoal':'main','agent':'ann'}")
                        .code())
                .isEqualTo(Code.NOT_PERMITTED);
        rig.start(OWNER, "input", "cancel", "{'subgoal':'main','agent':'ann'}");
        assertThat(rig.seat.down()).isEmpty();
    }

    @Test
    void pressedButtonComesUpAtTheMaximumHold() {
        rig.resultOf(rig.input("press_pointer", "{}"));
        assertThat(rig.seat.down()).containsExactly(Button.LEFT);
        rig.pass(40_000);
        double heldMillis = rig.millisOf(new FakeSeat.Release(Button.LEFT)).getFirst()
                - rig.millisOf(new FakeSeat.Press(Button.LEFT)).getFirst();
        assertThat(heldMillis).isCloseTo(30_000, within(0.001));
        assertThat(rig.engine.jobs().live()).isEmpty();
    }

    @Test
    void releaseThatOvertakesItsPressStillMakesAClick() {
        rig.input("press_pointer", "{'x':700,'y':20}");
        rig.resultOf(rig.input("release_pointer", "{}"));
        rig.pass(10);
        assertThat(rig.strokes()).containsExactly("+MouseLeft", "-MouseLeft");
    }

    @Test
    void holdLongerThanTheMaximumIsRefusedAndNotClamped() {
        assertThat(rig.refusalOf("hold_key", "{'key':'w','duration_ms':30001}"))
                .hasMessageContainingAll("duration_ms", "1 to 30000", "Example");
    }

    @Test
    void releaseKeyEndsItsOwnSubgoalsHoldAndNoOthers() {
        Job job = hold("KeyW", 5000, "cross");
        assertThat(rig.refusalOf("release_key", "{'key':'KeyW'}").code()).isEqualTo(Code.INPUT_CONFLICT);
        assertThat(rig.refusalOf("press_key", "{'key':'KeyW'}").code()).isEqualTo(Code.INPUT_CONFLICT);
        rig.pass(100);
        rig.input("release_key", "{'key':'KeyW','subgoal':'cross'}");
        assertThat(rig.seat.down()).isEmpty();
        rig.pass(4);
        assertThat(whyCancelled(job)).contains("released early");
    }

    @Test
    void ownerReleasesOneInputWithoutPausingAnything() {
        hold("KeyW", 5000, "cross");
        hold("KeyA", 5000, "cross");
        rig.start(OWNER, "input", "release_key", "{'key':'KeyW'}");
        assertThat(rig.seat.down()).containsExactly(Key.KEY_A);
        assertThat(rig.view().state()).isEqualTo(State.ARMED);
    }

    @Test
    void tapOfAKeyThatItsOwnSubgoalHoldsIsANewPress() {
        hold("KeyW", 1000, "main");
        rig.resultOf(rig.input("press_key", "{'key':'KeyW'}"));
        assertThat(rig.strokes()).containsExactly("+KeyW", "-KeyW", "+KeyW");
    }

    @Test
    void tapsOfOneKeyTakeTurnsAndEachStateOutlastsAGamesFrame() {
        List<Job> taps = IntStream.range(0, 20)
                .mapToObj(_ -> rig.input("press_key", "{'key':'Space'}"))
                .toList();
        taps.forEach(rig::resultOf);
        assertThat(rig.timeline).hasSize(40);
        for (int i = 1; i < 40; i++) {
            assertThat(rig.timeline.get(i).nanos() - rig.timeline.get(i - 1).nanos())
                    .isGreaterThan(40_000_000);
        }
    }

    @Test
    void keyThatTheSystemLostIsPressedAgain() {
        hold("KeyW", 5000, "main");
        rig.seat.lose(Key.KEY_W);
        rig.pass(260);
        assertThat(rig.seat.down()).containsExactly(Key.KEY_W);
    }

    @Test
    void releaseThatTheSystemLostIsSentAgain() {
        rig.finish(hold("KeyW", 10, "main"));
        rig.seat.stick(Key.KEY_W);
        rig.pass(300);
        assertThat(rig.seat.down()).isEmpty();
    }

    @Test
    void dryRunShowsTheHoldAndSendsAndPublishesNothing() {
        rig.start(OWNER, "session", "dry_run", "{'enabled':true}");
        Job job = hold("KeyW", 1000, "main");
        assertThat(rig.engine.hands().held()).extracting(Held::input).containsExactly(Key.KEY_W);
        assertThat(rig.published()).isEmpty();
        assertThat(rig.resultOf(job).get("dry_run").asBoolean()).isTrue();
        rig.resultOf(rig.input("click", "{'x':10,'y':10}"));
        assertThat(rig.seat.emitted()).isEmpty();
    }
}
