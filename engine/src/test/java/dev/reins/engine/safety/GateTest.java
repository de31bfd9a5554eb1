package dev.reins.engine.safety;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.engine.action.Job;
import dev.reins.engine.action.Update;
import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.geometry.Region;
import dev.reins.engine.input.Button;
import dev.reins.engine.input.ChordName;
import dev.reins.engine.input.Key;
import dev.reins.engine.input.KeyLayout;
import dev.reins.engine.prompt.Answer;
import dev.reins.engine.prompt.Prompts;
import dev.reins.engine.prompt.Question;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.seat.FakeSeat;
import dev.reins.engine.session.Reason;
import dev.reins.engine.session.State;
import dev.reins.engine.settings.Gate;
import dev.reins.engine.settings.Profile;
import dev.reins.engine.testing.Eventually;
import dev.reins.engine.testing.Rig;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GateTest {
    private static final Gate DROP = new Gate(
            "Drop item",
            List.of(ChordName.of("KeyG"), ChordName.of("Control+KeyQ"), ChordName.of("KeyS")),
            List.of(),
            null);
    private static final Gate CORNER = new Gate("Corner", List.of(), List.of(), new Region(0, 0, 0.1, 0.1));
    private static final Rect BUTTON = new Rect(600, 400, 100, 40);

    private final Rig rig = Rig.with().gates(DROP, CORNER).armed();

    private String gateAsked() {
        rig.pass(1000);
        return ((Question.PassGate) rig.prompt().question()).gate();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "press_key|{'key':'g'}|Drop item",
                "hold_key|{'key':'KEYG','duration_ms':5}|Drop item",
                "key_chord|{'keys':['q','ControlRight']}|Drop item",
                "move|{'direction':'back_left','duration_ms':5}|Drop item",
                "sequence|{'steps':[{'at_ms':50,'id':'press_key','args':{'key':'g'}}]}|Drop item",
                "click|{'x':79,'y':59}|Corner",
                "double_click|{'x':0,'y':0,'button':'right'}|Corner",
                "press_pointer|{'x':5,'y':5}|Corner",
                "drag|{'from_x':300,'from_y':300,'to_x':5,'to_y':5}|Corner",
                "click|{'x':601,'y':401}|Buying",
                "drag|{'from_x':300,'from_y':300,'to_x':650,'to_y':420}|Buying"
            })
    void everySpellingWaitsForAPersonAndARejectionPressesNothing(String action, String args, String gate) {
        rig.picture.write("BUY (50 coins)", BUTTON);
        Job job = rig.input(action, args);
        assertThat(gateAsked()).isEqualTo(gate);
        rig.answer(Answer.REJECT);
        assertThat(rig.failureOf(job).code()).isEqualTo(Code.CONFIRMATION_REJECTED);
        assertThat(rig.strokes()).isEmpty();
    }

    @Test
    void hoveringIsFreeButAClickWithNoTargetIsJudgedWhereThePointerIs() {
        rig.resultOf(rig.input("move_pointer", "{'x':5,'y':5}"));
        rig.input("click", "{}");
        assertThat(gateAsked()).isEqualTo("Corner");
        assertThat(rig.strokes()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {"move_pointer|{'x':5,'y':5}", "look|{'dx':-395,'dy':-295}"})
    void heldButtonIsNotCarriedOntoAGate(String action, String args) {
        rig.resultOf(rig.input("press_pointer", "{}"));
        rig.input(action, args);
        assertThat(gateAsked()).isEqualTo("Corner");
        assertThat(rig.seat.pointer()).isEqualTo(new Point(500, 350));
    }

    @Test
    void chordMadeOfTwoAgentsHoldsIsGatedToo() {
        rig.start(Rig.BOB, "input", "hold_key", "{'key':'q','duration_ms':5000}");
        rig.input("hold_key", "{'key':'ctrl','duration_ms':50}");
        assertThat(gateAsked()).isEqualTo("Drop item");
    }

    @Test
    void approvalCoversThatOneAction() {
        Job job = rig.input("press_key", "{'key':'g'}");
        rig.answer(Answer.APPROVE);
        rig.resultOf(job);
        rig.input("press_key", "{'key':'g'}");
        assertThat(gateAsked()).isEqualTo("Drop item");
        assertThat(rig.strokes()).containsExactly("+KeyG", "-KeyG");
    }

    @Test
    void approvedTargetThatShowsSomethingElseIsNotClicked() {
        Job job = rig.input("click", "{'mark':" + rig.picture.mark("Delete save", BUTTON) + "}");
        rig.picture.changePicture();
        rig.answer(Answer.APPROVE);
        assertThat(rig.failureOf(job).code()).isEqualTo(Code.STALE_OBSERVATION);
        assertThat(rig.seat.emitted()).isEmpty();
    }

    @Test
    void harmlessMarkDoesNotHideWhatIsWritten() {
        rig.picture.write("Sell", BUTTON);
        rig.input("click", "{'mark':" + rig.picture.mark("Close", BUTTON) + "}");
        assertThat(gateAsked()).isEqualTo("Selling");
    }

    @Test
    void pointerTravelsWhileTheReaderReadsAndOnlyThePressWaits() {
        CompletableFuture<Void> reader = rig.picture.slowReader();
        Job job = rig.input("click", "{'x':650,'y':420}");
        rig.pass(2000);
        assertThat(rig.seat.pointer()).isEqualTo(new Point(750, 470));
        assertThat(rig.strokes()).isEmpty();
        reader.complete(null);
        assertThat(rig.resultOf(job).get("presses").asInt()).isEqualTo(1);
    }

    @Test
    void failedReaderAsksThePerson() {
        rig.picture.slowReader().completeExceptionally(new IllegalStateException());
        rig.input("click", "{'x':650,'y':420}");
        assertThat(gateAsked()).isEqualTo("Unreadable target");
    }

    @Test
    void sequenceEndsAtItsGatedStep() {
        Job job = rig.input(
                "sequence",
                "{'steps':[{'at_ms':0,'id':'press_key','args':{'key':'e'}},{'at_ms':10,'id':'press_key','args':{'key':'g'}},{'at_ms':20,'id':'press_key','args':{'key':'f'}}]}");
        assertThat(gateAsked()).isEqualTo("Drop item");
        rig.answer(Answer.APPROVE);
        assertThat(rig.resultOf(job).get("undelivered").asInt()).isEqualTo(1);
        assertThat(rig.strokes()).containsExactly("+KeyE", "-KeyE", "+KeyG", "-KeyG");
    }

    @Test
    void ownerPassesNoGate() {
        rig.resultOf(rig.start(Rig.OWNER, "input", "press_key", "{'key':'g'}"));
        assertThat(rig.resultOf(rig.start(Rig.OWNER, "input", "click", "{'x':5,'y':5}"))
                        .get("presses")
                        .asInt())
                .isEqualTo(1);
    }

    @Test
    void cancelledOrPanickedJobsPromptIsWithdrawnAndCannotBeApproved() {
        Job job = rig.input("press_key", "{'key':'g'}");
        String approve = Answer.APPROVE.actionId(rig.prompt());
        rig.engine.broker().disconnected(Rig.ANN.connection());
        Job second = rig.input("press_key", "{'key':'g'}");
        assertThat(rig.refusalOf(Rig.OWNER, "confirmations", approve, "{'confirm':true}")
                        .code())
                .isEqualTo(Code.UNKNOWN_ACTION);
        rig.session("panic");
        assertThat(rig.engine.prompts().openCount()).isZero();
        assertThat(List.of(job.update(), second.update())).allMatch(Update.Cancelled.class::isInstance);
        assertThat(rig.seat.emitted()).isEmpty();
    }

    @Test
    void promptExpiresAsARefusalAfterTwoMinutes() {
        Job job = rig.input("press_key", "{'key':'g'}");
        rig.pass(119_999);
        assertThat(job.update().isFinal()).isFalse();
        rig.pass(1);
        assertThat(rig.failureOf(job).message()).contains("Nobody answered within 120 s");
    }

    @Test
    void withNobodyToAskTheAgentIsToldSo() {
        Rig alone = Rig.with().gates(DROP).withNobodyToAsk().armed();
        assertThat(alone.failureOf(alone.input("press_key", "{'key':'g'}")).message())
                .contains("nobody is there to ask")
                .doesNotContain("socket");
    }

    @Test
    void onTheDesktopAllIsReleasedFirstAndTheApprovedClickLandsWhereItWasAsked() {
        Rig desktop = Rig.with().gates(CORNER).onTheDesktop().armed();
        desktop.resultOf(desktop.input("move_pointer", "{'x':5,'y':5}"));
        desktop.input("hold_key", "{'key':'Enter','duration_ms':9000}");
        Job click = desktop.input("click", "{}");
        assertThat(desktop.seat.down()).isEmpty();
        desktop.seat.focus(FakeSeat.OTHER);
        desktop.seat.personMoves(300, 300);
        desktop.pass(1000);
        assertThat(desktop.view().reason()).isEqualTo(Reason.PROMPT);
        desktop.seat.personMoves(1, 1);
        desktop.answer(Answer.APPROVE);
        desktop.resultOf(click);
        assertThat(desktop.seat.emitted())
                .containsSequence(new FakeSeat.MoveTo(105, 55), new FakeSeat.Press(Button.LEFT));
        assertThat(desktop.view().state()).isEqualTo(State.ARMED);
    }

    @Test
    void onAPrivateSeatOtherActionsGoOnDuringAPrompt() {
        rig.input("hold_key", "{'key':'w','duration_ms':9000}");
        rig.input("press_key", "{'key':'g'}");
        assertThat(gateAsked()).isEqualTo("Drop item");
        assertThat(rig.seat.down()).containsExactly(Key.KEY_W);
    }

    @ParameterizedTest
    @CsvSource({
        "Buy,true",
        "BuyNow,true",
        "BUy!,true",
        "buy100,true",
        "Account Settings,true",
        "Add  to Cart,true",
        "Buyer,false",
        "Resellers,false",
        "Play,false",
        "Display,false"
    })
    void labelsMatchByWholeWords(String label, boolean gated) {
        Gates gates = new Gates(List.of(), Profile.plain("game"), FakeSeat.US);
        assertThat(gates.onLabel(label).isPresent()).isEqualTo(gated);
    }

    @ParameterizedTest
    @CsvSource({"0,1", "1,0"})
    void pressInTheTickOfALookDoesNotLandOnAGateUnjudged(int first, int second) {
        rig.resultOf(rig.input("move_pointer", "{'x':100,'y':30}"));
        List<String> steps =
                List.of("{'at_ms':0,'id':'look','args':{'dx':-60,'duration_ms':4}}", "{'at_ms':0,'id':'click'}");
        List<Point> pressedAt = new ArrayList<>();
        rig.seat.onEmit(event -> {
            if (event instanceof FakeSeat.Press) {
                pressedAt.add(rig.seat.pointer());
            }
        });
        rig.input("sequence", "{'steps':[" + steps.get(first) + "," + steps.get(second) + "]}");
        assertThat(gateAsked()).isEqualTo("Corner");
        assertThat(pressedAt).doesNotContain(new Point(140, 80));
    }

    @ParameterizedTest
    @ValueSource(strings = {"approved", "rejected", "withdrawn", "expired"})
    void endedJobsKeepNoPromptAndSoNoPicture(String ending) {
        Job job = rig.input("press_key", "{'key':'g'}");
        WeakReference<Question> question = new WeakReference<>(rig.prompt().question());
        switch (ending) {
            case "approved" -> rig.answer(Answer.APPROVE);
            case "rejected" -> rig.answer(Answer.REJECT);
            case "withdrawn" -> job.cancel("Never mind.");
            default -> rig.pass(Prompts.LIFETIME.toMillis());
        }
        assertThat(rig.finish(job).isFinal()).isTrue();

        Eventually.holds("the question is collected", () -> {
            System.gc();
            return question.refersTo(null);
        });
        assertThat(rig.engine.jobs().get(Rig.ANN, job.id())).isSameAs(job);
    }

    @Test
    void heldButtonThatATapHasLiftedDoesNotComeDownOnAGate() {
        rig.resultOf(rig.input("press_pointer", "{}"));
        Job tap = rig.input("click", "{}");
        rig.input("look", "{'dx':-395,'dy':-295,'duration_ms':30}");
        rig.pass(40);
        tap.cancel("Never mind.");
        rig.pass(1000);
        assertThat(rig.seat.pointer()).isEqualTo(new Point(105, 55));
        assertThat(rig.strokes()).containsExactly("+MouseLeft", "-MouseLeft");
    }

    @Test
    void gatedTapOfAHeldButtonIsNoClickOnWhatHasAppearedUnderIt() {
        rig.resultOf(rig.input("press_pointer", "{'x':650,'y':420}"));
        rig.picture.write("Buy", BUTTON);
        rig.input("click", "{}");

        assertThat(gateAsked()).isEqualTo("Buying");
        assertThat(rig.strokes()).containsExactly("+MouseLeft", "-MouseLeft");
    }

    @ParameterizedTest
    @CsvSource({"g,KeyG", "G,KeyG", "7,Digit7"})
    void ruleOnACharacterHoldsUnderALayoutThatLacksIt(String character, String position) {
        Rig russian = Rig.with()
                .gates(new Gate("Drop item", List.of(ChordName.of(character)), List.of(), null))
                .armed();
        russian.seat.setLayout(
                new KeyLayout(Map.of((int) 'п', new KeyLayout.Keystroke(Key.KEY_G, List.of())), Map.of()));
        russian.input("press_key", "{'key':'" + position + "'}");

        assertThat(russian.engine.prompts().openCount()).isOne();
        assertThat(russian.strokes()).isEmpty();
    }

    @Test
    void chordThatComesTogetherAfterAdmissionIsGatedWhenItsKeyIsDue() {
        rig.input("press_key", "{'key':'q'}");
        rig.input("press_key", "{'key':'q'}");
        rig.pass(85);
        rig.start(Rig.BOB, "input", "hold_key", "{'key':'ctrl','duration_ms':5000}");

        assertThat(gateAsked()).isEqualTo("Drop item");
        assertThat(rig.strokes()).containsExactly("+KeyQ", "-KeyQ", "+ControlLeft");
    }

    @Test
    void gatesAreTheBuiltInOnesThenTheSettingsThenTheProfiles() {
        Gates gates = new Gates(List.of(DROP), Profile.plain("game").withGates(List.of(CORNER)), FakeSeat.US);

        assertThat(gates.all()).startsWith(Gates.BUILT_IN.getFirst()).endsWith(DROP, CORNER);
    }

    @ParameterizedTest
    @CsvSource({"sell,true", "$,true", "!?,false"})
    void labelWithNoWordOrSignCanMatchNothing(String label, boolean canMatch) {
        assertThat(Gates.hasWords(label)).isEqualTo(canMatch);
    }
}
