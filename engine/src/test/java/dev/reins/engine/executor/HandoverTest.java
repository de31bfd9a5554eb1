package dev.reins.engine.executor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.engine.action.Action;
import dev.reins.engine.action.Interruption;
import dev.reins.engine.action.Job;
import dev.reins.engine.action.Permission;
import dev.reins.engine.action.Update;
import dev.reins.engine.caller.Caller;
import dev.reins.engine.input.Key;
import dev.reins.engine.journal.Happening;
import dev.reins.engine.prompt.Answer;
import dev.reins.engine.seat.FakeSeat;
import dev.reins.engine.session.Reason;
import dev.reins.engine.session.State;
import dev.reins.engine.settings.Capability;
import dev.reins.engine.settings.Policy;
import dev.reins.engine.testing.Rig;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Arming, resuming and the end of a prompt, each of which waits before it gives Reins the controls. */
class HandoverTest {
    private static final String HOLD_W = "{'key':'KeyW','duration_ms':20000}";

    private final Rig rig = Rig.with().onTheDesktop().armed();

    private Job resumeAfterATouch() {
        rig.seat.personMoves(1, 1);
        return rig.session("resume");
    }

    private Job prompt(Caller caller) {
        rig.engine.offer(List.of(Action.declare("test", "ask", "Ask")
                .permission(Permission.needs(Capability.TRANSFORM))
                .answers((_, _) -> Job.DONE)));
        return rig.start(caller, "test", "ask", "{}");
    }

    @Test
    void resumeTakesEffectOnceTheControlsHaveBeenStillFor300Milliseconds() {
        Job resume = resumeAfterATouch();
        rig.pass(299);
        assertThat(resume.update().isFinal()).isFalse();
        rig.pass(1);
        assertThat(rig.view().state()).isEqualTo(State.ARMED);
    }

    @ParameterizedTest
    @CsvSource({"pause,paused first", "disarm,disarmed first"})
    void stopCallsOffAResumeThatIsStillWaiting(String stop, String why) {
        Job resume = resumeAfterATouch();
        rig.session(stop);
        rig.pass(1000);

        assertThat(Rig.whyCancelled(resume)).contains(why);
        assertThat(rig.view().state()).isNotEqualTo(State.ARMED);
    }

    @Test
    void resumeThatIsCancelledNeverTakesEffect() {
        resumeAfterATouch().cancel("Never mind.");
        rig.pass(1000);
        assertThat(rig.view().reason()).isEqualTo(Reason.HUMAN_INPUT);
    }

    @ParameterizedTest
    @CsvSource({"true,never came to rest", "false,guardian is not running"})
    void resumeGivesUpAfterFifteenSecondsAndSaysWhatItWaitedFor(boolean guarded, String why) {
        rig.engine.hands().guardianChanged(guarded);
        rig.seat.personPresses(Key.ALT_LEFT);
        Job resume = rig.session("resume");
        rig.pass(15_000);
        assertThat(resume.update().isFinal()).isFalse();
        rig.pass(4);
        assertThat(resume.update().isFinal()).isTrue();
        assertThat(rig.failureOf(resume).message()).contains(why);
    }

    @Test
    void resumeWaitsASecondForTheFocusAndThenStaysPausedWithoutIt() {
        rig.seat.focus(FakeSeat.OTHER);
        rig.seat.withholdFocus();
        Job resume = rig.session("resume");
        rig.pass(1000);
        assertThat(resume.update().isFinal()).isFalse();
        rig.pass(4);
        assertThat(resume.update().isFinal()).isTrue();
        assertThat(rig.resultOf(resume).get("reason").asString()).isEqualTo("focus_lost");
    }

    @Test
    void windowThatNeverGetsTheFocusIsNeverSeenAsArmed() {
        List<Happening> heard = new ArrayList<>();
        rig.engine.journal().subscribe(entry -> heard.add(entry.happening()));
        rig.seat.withholdFocus();
        rig.resultOf(rig.start(Rig.OWNER, "session", "arm", "{'window':" + FakeSeat.OTHER + "}"));

        assertThat(heard)
                .filteredOn(Happening.SessionChanged.class::isInstance)
                .containsExactly(
                        new Happening.SessionChanged("paused", "owner"),
                        new Happening.SessionChanged("paused", "focus_lost"));
    }

    @Test
    void armingTheSameWindowAgainIsNoPauseAndWaitsForNoModifierOfTheAgents() {
        Job hold = rig.input("hold_key", "{'key':'Shift','duration_ms':20000}");
        Job arm = rig.arm();

        assertThat(arm.update()).isInstanceOf(Update.Succeeded.class);
        assertThat(Rig.whyCancelled(hold)).contains("set up anew");
        assertThat(rig.seat.down()).isEmpty();
    }

    @Test
    void resumeWithNoGameIsRefused() {
        rig.session("disarm");
        assertThat(rig.engine.hands().resume()).isCompletedExceptionally();
    }

    @Test
    void resumeLeavesTheFocusWithAnOpenPrompt() {
        prompt(Rig.ANN);
        rig.seat.focus(FakeSeat.OTHER);
        rig.session("pause");

        assertThat(rig.session("resume").update()).isInstanceOf(Update.Succeeded.class);
        assertThat(rig.view().reasons()).containsExactly(Reason.PROMPT, Reason.FOCUS_LOST);
    }

    @Test
    void promptThatOpensAsAnotherEndsKeepsTheControlsWithThePerson() {
        Job first = prompt(Rig.ANN);
        rig.seat.personMoves(1, 1);
        rig.answer(Answer.ALLOW_ONCE);
        prompt(Rig.BOB);
        rig.pass(1000);

        assertThat(rig.view().reason()).isEqualTo(Reason.PROMPT);
        assertThat(first.update().isFinal()).isFalse();
        rig.answer(Answer.DENY);
        rig.resultOf(first);
    }

    @Test
    void onAPrivateSeatAYesDoesNotWaitForOtherPrompts() {
        Rig apart = Rig.with().policy(Capability.INPUT, Policy.ASK).armed();
        apart.input("hold_key", HOLD_W);
        apart.start(Rig.BOB, "input", "hold_key", HOLD_W);
        apart.answer(Answer.ALLOW_ONCE);

        assertThat(apart.seat.down()).containsExactly(Key.KEY_W);
    }

    @Test
    void endOfAPromptWaitsForAsLongAsThePersonKeepsTheControls() {
        prompt(Rig.ANN);
        rig.seat.personPresses(Key.ALT_LEFT);
        rig.answer(Answer.DENY);
        rig.pass(20_000);
        assertThat(rig.view().reason()).isEqualTo(Reason.PROMPT);

        rig.seat.personReleases(Key.ALT_LEFT);
        rig.pass(300);
        assertThat(rig.view().state()).isEqualTo(State.ARMED);
    }

    @Test
    void ownersActionTakesTheFocusBackAndIsNotCutShortByItsLoss() {
        rig.seat.focus(FakeSeat.OTHER);
        Job job = rig.start(Rig.OWNER, "input", "press_key", "{'key':'e'}");

        assertThat(rig.resultOf(job).get("presses").asInt()).isOne();
        assertThat(rig.view().state()).isEqualTo(State.ARMED);
    }

    @Test
    void ownersInputEndsWithItsJob() {
        rig.start(Rig.OWNER, "input", "hold_key", HOLD_W).fail(new Interruption("Gone."));
        assertThat(rig.seat.down()).isEmpty();
    }

    @Test
    void promptDoesNotCallOffAResumeNorAPauseTheEndOfAPrompt() {
        Job resume = resumeAfterATouch();
        Job asked = prompt(Rig.ANN);
        rig.resultOf(resume);

        rig.seat.personMoves(1, 1);
        rig.answer(Answer.ALLOW_ONCE);
        rig.session("pause");
        rig.resultOf(asked);
        assertThat(rig.view().reasons()).containsExactly(Reason.OWNER);
    }

    @Test
    void endOfOneOfTheOwnersActionsLeavesAnotherRunning() {
        rig.start(Rig.OWNER, "input", "hold_key", HOLD_W);
        rig.resultOf(rig.start(Rig.OWNER, "input", "press_key", "{'key':'e'}"));

        assertThat(rig.seat.down()).containsExactly(Key.KEY_W);
    }
}
