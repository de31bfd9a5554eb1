package dev.reins.engine.provider.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.engine.action.Job;
import dev.reins.engine.caller.AgentId;
import dev.reins.engine.caller.Caller;
import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.input.Button;
import dev.reins.engine.input.Key;
import dev.reins.engine.input.ScrollDirection;
import dev.reins.engine.journal.Happening;
import dev.reins.engine.motion.Relay;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.seat.FakeSeat;
import dev.reins.engine.session.Reason;
import dev.reins.engine.session.State;
import dev.reins.engine.testing.Rig;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TakeoverTest {
    private final Rig rig = Rig.armed();

    @Test
    void takingControlEndsTheAgentsInputAndRefusesMore() {
        Job hold = rig.input("hold_key", "{'key':'KeyW','duration_ms':5000}");

        takeControl();

        assertThat(rig.seat.down()).isEmpty();
        assertThat(Rig.whyCancelled(hold)).contains("the owner has the controls");
        assertThat(rig.refusalOf("press_key", "{'key':'KeyE'}").code()).isEqualTo(Code.NOT_ARMED);
        assertThat(rig.view().personHasControls()).isTrue();
    }

    @Test
    void keysButtonsAndMotionArriveInOrder() {
        rig.seat.capturePointer(true);
        Relay relay = takeControl().relay();

        relay.set(Key.KEY_W, true);
        relay.moveBy(30, -2);
        relay.moveBy(5, 0);
        relay.set(Button.LEFT, true);
        relay.scroll(ScrollDirection.UP);
        play(relay, 20);

        assertThat(rig.emitted(FakeSeat.MoveBy.class)).containsExactly(new FakeSeat.MoveBy(35, -2));
        assertThat(rig.seat.emitted())
                .endsWith(new FakeSeat.Press(Button.LEFT), new FakeSeat.Scroll(ScrollDirection.UP));
        assertThat(rig.seat.down()).containsExactlyInAnyOrder(Key.KEY_W, Button.LEFT);
    }

    @Test
    void aTapThatArrivesWholeLastsLongEnoughToBeSeen() {
        Relay relay = takeControl().relay();

        relay.set(Key.KEY_E, true);
        relay.set(Key.KEY_E, false);
        play(relay, 100);

        assertThat(rig.millisOf(new FakeSeat.Release(Key.KEY_E)).getFirst()
                        - rig.millisOf(new FakeSeat.Press(Key.KEY_E)).getFirst())
                .isBetween(45.0, 50.0);
    }

    @Test
    void neitherTheMaximumHoldNorAnyRateApplies() {
        rig.seat.capturePointer(true);
        Relay relay = takeControl().relay();

        relay.set(Key.KEY_W, true);
        relay.moveBy(90_000, 0);
        for (int click = 0; click < 40; click++) {
            relay.set(click % 2 == 0 ? Button.LEFT : Button.RIGHT, click % 4 < 2);
        }
        play(relay, 1000);
        assertThat(rig.strokes()).hasSize(41);
        play(relay, 40_000);

        assertThat(rig.seat.down()).containsExactly(Key.KEY_W);
        assertThat(rig.emitted(FakeSeat.MoveBy.class)).containsExactly(new FakeSeat.MoveBy(90_000, 0));
    }

    @Test
    void aDeniedChordIsLeftOutAndPlayGoesOn() {
        Relay relay = takeControl().relay();

        relay.set(Key.ALT_LEFT, true);
        relay.set(Key.F4, true);
        relay.set(Key.F4, false);
        play(relay, 20);
        assertThat(relay.latestRefusal()).contains("F4");
        relay.set(Key.KEY_W, true);
        play(relay, 20);

        assertThat(rig.strokes()).containsExactly("+AltLeft", "+KeyW");
        assertThat(relay.latestRefusal()).isNull();
    }

    @Test
    void aFreePointerStopsAtTheWindowsEdge() {
        Relay relay = takeControl().relay();

        relay.moveBy(5000, 5000);
        play(relay, 20);

        assertThat(rig.seat.pointer()).isEqualTo(new Point(899, 649));
    }

    @Test
    void movesAreSummedAndAClickOrANotchOnACoveredSpotIsLeftOut() {
        rig.seat.cover(new Rect(500, 355, 20, 20));
        Relay relay = takeControl().relay();
        relay.moveBy(1, 2);
        relay.moveBy(3, 4);
        relay.set(Button.LEFT, true);
        relay.scroll(ScrollDirection.UP);
        relay.set(Key.KEY_W, true);
        play(relay, 20);

        assertThat(rig.seat.emitted()).containsExactly(new FakeSeat.MoveTo(504, 356), new FakeSeat.Press(Key.KEY_W));
    }

    @Test
    void aPanicEndsIt() {
        Takeover.Turn turn = holdingW();

        rig.engine.hands().panic();
        turn.relay().set(Key.KEY_A, true);
        play(turn.relay(), 100);

        assertThat(rig.strokes()).containsExactly("+KeyW", "-KeyW");
        assertThat(rig.view().state()).isEqualTo(State.HALTED);
        assertThat(rig.engine.takeover().turn()).isNull();
    }

    @Test
    void handingBackReleasesAndMakesEarlierFramesStaleAndSaysSo() {
        List<Happening> heard = new ArrayList<>();
        rig.engine.journal().subscribe(entry -> heard.add(entry.happening()));
        long before = rig.time.nanos();
        rig.pass(10);

        holdingW().job().cancel("Handed back.");

        assertThat(rig.seat.down()).isEmpty();
        assertThat(rig.view().state()).isEqualTo(State.ARMED);
        assertThat(rig.view().personHasControls()).isFalse();
        assertThat(rig.view().predatesTakeover(before)).isTrue();
        assertThat(rig.view().predatesTakeover(rig.time.nanos())).isFalse();
        assertThat(heard)
                .anyMatch(happening -> happening instanceof Happening.Notice(String agent, String topic, String _)
                        && agent == null
                        && topic.equals("takeover"));
    }

    @Test
    void aPauseFromBeforeStillHoldsAfterwards() {
        rig.session("pause");

        holdingW().job().cancel("Handed back.");

        assertThat(rig.view().reason()).isEqualTo(Reason.OWNER);
    }

    @Test
    void aConsoleThatFallsSilentLosesControl() {
        Takeover.Turn turn = holdingW();

        rig.pass(Relay.MAX_SILENCE.toMillis() - 50);
        assertThat(rig.seat.down()).containsExactly(Key.KEY_W);
        rig.pass(100);

        assertThat(rig.seat.down()).isEmpty();
        assertThat(rig.failureOf(turn.job()).code()).isEqualTo(Code.BUSY);
    }

    @Test
    void onlyTheConsoleTakesControlAndOnlyOnceAndNeverOnTheDesktop() {
        Caller script = new Caller(AgentId.OWNER, "/bin/script", 7);
        assertThat(rig.refusalOf(script, "session", Takeover.ACTION, "{}").code())
                .isEqualTo(Code.ACTION_UNAVAILABLE);
        assertThat(rig.refusalOf(Rig.ANN, "session", Takeover.ACTION, "{}").code())
                .isEqualTo(Code.UNKNOWN_ACTION);

        Takeover.Turn first = takeControl();
        assertThat(rig.refusalOf(Rig.OWNER, "session", Takeover.ACTION, "{}").code())
                .isEqualTo(Code.INPUT_CONFLICT);
        assertThat(rig.engine.takeover().turn()).isEqualTo(first);

        Rig desktop = Rig.with().onTheDesktop().armed();
        desktop.pass(400);
        assertThat(desktop.refusalOf(Rig.OWNER, "session", Takeover.ACTION, "{}"))
                .hasMessageContaining("on your desktop");
    }

    private Takeover.Turn takeControl() {
        rig.session(Takeover.ACTION);
        return rig.engine.takeover().turn();
    }

    private Takeover.Turn holdingW() {
        Takeover.Turn turn = takeControl();
        turn.relay().set(Key.KEY_W, true);
        play(turn.relay(), 10);
        assertThat(rig.seat.down()).containsExactly(Key.KEY_W);
        return turn;
    }

    private void play(Relay relay, int millis) {
        for (int passed = 0; passed < millis; passed += 10) {
            relay.attend();
            rig.pass(10);
        }
    }
}
