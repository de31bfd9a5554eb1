package dev.reins.engine.executor;

import static dev.reins.engine.testing.Rig.ANN;
import static dev.reins.engine.testing.Rig.OWNER;
import static dev.reins.engine.testing.Rig.whyCancelled;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.engine.action.Job;
import dev.reins.engine.action.Update;
import dev.reins.engine.input.Key;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.seat.FakeSeat;
import dev.reins.engine.session.Reason;
import dev.reins.engine.session.State;
import dev.reins.engine.settings.Limits;
import dev.reins.engine.shared.HaltCause;
import dev.reins.engine.testing.Rig;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class InterlockTest {
    private static final String HOLD_W = "{'key':'KeyW','duration_ms':20000}";

    private final Rig rig = Rig.with().onTheDesktop().armed();

    private void personTaps(Key... keys) {
        Arrays.stream(keys).forEach(rig.seat::personPresses);
        Arrays.stream(keys).forEach(rig.seat::personReleases);
    }

    @Test
    void lostFocusReleasesAtOnceAndTheHoldNeverComesBack() {
        Job job = rig.input("hold_key", HOLD_W);
        rig.seat.focus(FakeSeat.OTHER);
        assertThat(rig.seat.down()).isEmpty();
        assertThat(rig.refusalOf("hold_key", HOLD_W)).hasMessageContaining("focus_lost");
        rig.seat.focus(FakeSeat.GAME);
        rig.pass(1000);
        assertThat(rig.view().state()).isEqualTo(State.ARMED);
        assertThat(rig.strokes()).containsExactly("+KeyW", "-KeyW");
        assertThat(whyCancelled(job)).contains("focus_lost", "0 of 20000 ms");
    }

    @Test
    void personsInputPausesUntilTheResumeKeysAndAMomentOfStillness() {
        rig.input("hold_key", HOLD_W);
        rig.seat.personMoves(1, 0);
        assertThat(rig.seat.down()).isEmpty();
        rig.pass(5000);
        assertThat(rig.view().reason()).isEqualTo(Reason.HUMAN_INPUT);
        personTaps(Key.CONTROL_RIGHT, Key.SHIFT_LEFT, Key.ENTER);
        rig.pass(299);
        assertThat(rig.view().reason()).isEqualTo(Reason.HUMAN_INPUT);
        rig.pass(5);
        assertThat(rig.view().state()).isEqualTo(State.ARMED);
    }

    @Test
    void resumeWaitsWhileAPersonKeepsAModifierDown() {
        rig.seat.personPresses(Key.ALT_LEFT);
        Job resume = rig.session("resume");
        rig.pass(2000);
        assertThat(rig.view().state()).isEqualTo(State.PAUSED);
        rig.seat.personReleases(Key.ALT_LEFT);
        assertThat(rig.resultOf(resume).get("state").asString()).isEqualTo("armed");
    }

    @Test
    void panicKeysHaltAndTheResumeKeysDoNotEndThat() {
        rig.input("hold_key", HOLD_W);
        personTaps(Key.PAUSE);
        assertThat(rig.seat.down()).isEmpty();
        personTaps(Key.CONTROL_LEFT, Key.SHIFT_LEFT, Key.ENTER);
        rig.pass(5000);
        assertThat(rig.view().reason()).isEqualTo(Reason.PANIC);
        assertThat(rig.refusalOf("hold_key", HOLD_W).code()).isEqualTo(Code.NOT_ARMED);
        rig.resultOf(rig.session("resume"));
        assertThat(rig.view().state()).isEqualTo(State.ARMED);
    }

    @Test
    void panicCallsOffAResumeThatHasNotYetTakenEffect() {
        personTaps(Key.PAUSE);
        Job resume = rig.session("resume");
        rig.pass(100);
        rig.start(ANN, "session", "panic", "{}");
        rig.pass(1000);
        assertThat(whyCancelled(resume)).contains("halt");
        assertThat(rig.view().state()).isEqualTo(State.HALTED);
    }

    @Test
    void onePressOfThePanicKeyCountsOnceThoughTheGuardianHearsItFirst() {
        rig.seat.personMoves(1, 1);
        rig.shared.halt(HaltCause.PANIC);
        Job resume = rig.session("resume");
        personTaps(Key.PAUSE);
        assertThat(rig.resultOf(resume).get("state").asString()).isEqualTo("armed");
    }

    @Test
    void secondPressOfThePanicKeyCallsOffAResume() {
        personTaps(Key.PAUSE);
        Job resume = rig.session("resume");
        rig.pass(100);
        personTaps(Key.PAUSE);
        rig.pass(1000);
        assertThat(whyCancelled(resume)).contains("halt");
    }

    @Test
    void haltFlagSetByAnotherProcessIsSeenWithinATick() {
        rig.input("hold_key", HOLD_W);
        rig.shared.halt(HaltCause.PANIC);
        rig.pass(4);
        assertThat(rig.seat.down()).isEmpty();
    }

    @Test
    void panicLeavesAnIdleSessionIdle() {
        Rig idle = Rig.with().idle();
        idle.start(ANN, "session", "panic", "{}");
        assertThat(idle.view().state()).isEqualTo(State.IDLE);
        idle.arm();
        assertThat(idle.view().state()).isEqualTo(State.ARMED);
    }

    @Test
    void coreThatWakesFromAFreezePressesNothing() {
        rig.input("sequence", "{'steps':[{'at_ms':100,'id':'press_key','args':{'key':'e'}}]}");
        rig.freeze(300);
        rig.pass(1000);
        assertThat(rig.seat.emitted()).isEmpty();
        assertThat(rig.view().reason()).isEqualTo(Reason.STALL);
    }

    @Test
    void onlyTheTimeSinceArmingCountsAsAStall() {
        Rig slow = Rig.with().idle();
        slow.seat.whileAnswering(() -> slow.freeze(300));
        slow.arm();
        slow.pass(1000);
        assertThat(slow.view().state()).isEqualTo(State.ARMED);

        Rig frozen = Rig.armed();
        frozen.freeze(300);
        frozen.pass(0);
        assertThat(frozen.view().reason()).isEqualTo(Reason.STALL);
    }

    @Test
    void lostGuardianHaltsAndNothingResumesUntilAnotherStandsBy() {
        rig.input("hold_key", HOLD_W);
        rig.engine.hands().guardianChanged(false);
        assertThat(rig.seat.down()).isEmpty();
        Job resume = rig.session("resume");
        rig.pass(2000);
        assertThat(rig.view().reason()).isEqualTo(Reason.GUARDIAN_LOST);
        rig.engine.hands().guardianChanged(true);
        assertThat(rig.resultOf(resume).get("state").asString()).isEqualTo("armed");
    }

    @Test
    void destroyedWindowHaltsUntilAnotherIsArmed() {
        rig.input("hold_key", HOLD_W);
        rig.seat.destroy(FakeSeat.GAME);
        rig.pass(4);
        assertThat(rig.seat.down()).isEmpty();
        assertThat(rig.refusalOf(OWNER, "session", "resume", "{}")).hasMessageContaining("target_gone");
        rig.resultOf(rig.start(OWNER, "session", "arm", "{'window':" + FakeSeat.OTHER + "}"));
        assertThat(rig.view().state()).isEqualTo(State.ARMED);
    }

    @Test
    void lostDisplayHaltsEndsItsJobsAndLeavesTheExecutorAnswering() {
        Job job = rig.input("hold_key", HOLD_W);
        rig.seat.loseDisplay();
        rig.pass(100);
        assertThat(rig.view().reason()).isEqualTo(Reason.TARGET_GONE);
        assertThat(job.update()).isInstanceOf(Update.Cancelled.class);
        assertThat(rig.resultOf(rig.session("disarm")).get("state").asString()).isEqualTo("idle");
    }

    @Test
    void sessionBudgetCountsArmedTimeOnlyAndAResumeRenewsIt() {
        Rig brief = Rig.with().limits(new Limits(30, 10, 20_000, 30_000, 1)).armed();
        brief.pass(50_000);
        brief.session("pause");
        brief.pass(60_000);
        brief.session("resume");
        brief.input("hold_key", HOLD_W);
        brief.pass(9990);
        assertThat(brief.seat.down()).isNotEmpty();
        brief.pass(14);
        assertThat(brief.seat.down()).isEmpty();
        assertThat(brief.view().reason()).isEqualTo(Reason.BUDGET);
        brief.session("resume");
        brief.pass(59_000);
        assertThat(brief.view().state()).isEqualTo(State.ARMED);
    }

    @Test
    void reasonShownIsTheHardestToLeave() {
        rig.seat.focus(FakeSeat.OTHER);
        rig.session("pause");
        assertThat(rig.view().reason()).isEqualTo(Reason.OWNER);
        rig.resultOf(rig.session("resume"));
        assertThat(rig.view().state()).isEqualTo(State.ARMED);
    }

    @Test
    void abortReleasesAndPausesButDoneOnlyReleases() {
        rig.input("hold_key", HOLD_W);
        rig.input("done", "{'outcome':'won'}");
        assertThat(rig.seat.down()).isEmpty();
        assertThat(rig.view().state()).isEqualTo(State.ARMED);
        rig.input("abort", "{'reason':'stuck'}");
        assertThat(rig.view().reason()).isEqualTo(Reason.ABORTED);
        assertThat(rig.engine.plans().all().getFirst().ending()).isEqualTo("abort: stuck");
    }

    @Test
    void ownersActionRunsFromAPauseWithTheFocusAndLeavesThePauseAsItWas() {
        rig.seat.personMoves(5, 5);
        rig.seat.focus(FakeSeat.OTHER);
        Job job = rig.start(OWNER, "input", "hold_key", "{'key':'KeyE','duration_ms':500}");
        rig.pass(400);
        assertThat(rig.view().state()).isEqualTo(State.MANUAL);
        assertThat(rig.seat.down()).containsExactly(Key.KEY_E);
        assertThat(rig.refusalOf("hold_key", HOLD_W).code()).isEqualTo(Code.NOT_ARMED);
        rig.resultOf(job);
        assertThat(rig.view().reason()).isEqualTo(Reason.HUMAN_INPUT);
    }

    @Test
    void personsInputEndsTheOwnersActionToo() {
        rig.seat.personMoves(5, 5);
        Job job = rig.start(OWNER, "input", "hold_key", HOLD_W);
        rig.pass(400);
        rig.seat.personMoves(5, 5);
        assertThat(rig.seat.down()).isEmpty();
        assertThat(whyCancelled(job)).contains("human_input");
    }

    @Test
    void waitArmedSucceedsWhenTheOwnerResumes() {
        rig.session("pause");
        Job waiting = rig.start(ANN, "session", "wait_armed", "{}");
        rig.pass(1000);
        assertThat(waiting.update().isFinal()).isFalse();
        rig.session("resume");
        assertThat(waiting.update()).isInstanceOf(Update.Succeeded.class);
    }

    @Test
    void stoppingWorksInEveryStateAndAtAnyRate() {
        rig.start(ANN, "session", "panic", "{}");
        for (int i = 0; i < 100; i++) {
            rig.resultOf(rig.input("release_all", "{}"));
            rig.resultOf(rig.input("release_key", "{'key':'w'}"));
            rig.resultOf(rig.input("release_pointer", "{}"));
        }
    }

    @Test
    void laterHaltIsNotTakenForASecondPanic() {
        List<Long> panics = new ArrayList<>();
        rig.engine.panics().listen(() -> panics.add(rig.time.nanos()));
        rig.session("panic");
        rig.seat.destroy(FakeSeat.GAME);
        rig.pass(100);
        assertThat(panics).hasSize(1);
        rig.session("panic");
        assertThat(panics).hasSize(2);
    }

    @Test
    void aPressDoesNotRelyOnAnAnswerAboutTheFocusThatWasHeldUp() {
        rig.input("sequence", "{'steps':[{'at_ms':4,'id':'press_key','args':{'key':'KeyW'}}]}");
        rig.seat.whileAnswering(() -> {
            rig.seat.focus(FakeSeat.OTHER);
            rig.freeze(10);
        });

        rig.pass(50);

        assertThat(rig.strokes()).isEmpty();
        assertThat(rig.view().reason()).isEqualTo(Reason.FOCUS_LOST);
    }
}
