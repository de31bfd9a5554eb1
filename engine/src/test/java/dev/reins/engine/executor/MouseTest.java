package dev.reins.engine.executor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.engine.action.Job;
import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.input.Button;
import dev.reins.engine.input.Key;
import dev.reins.engine.input.ScrollDirection;
import dev.reins.engine.motion.Choreographer;
import dev.reins.engine.motion.PointerPath;
import dev.reins.engine.motion.Step;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.seat.FakeSeat;
import dev.reins.engine.testing.Rig;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class MouseTest {
    private final Rig rig = Rig.armed();

    @ParameterizedTest
    @CsvSource({"4000,0,200", "0,1,1", "-2049,777,333", "7,-3,1000"})
    void lookSumsExactlyInCappedSteps(int dx, int dy, int millis) {
        rig.resultOf(rig.input("look", "{'dx':%d,'dy':%d,'duration_ms':%d}".formatted(dx, dy, millis)));
        List<FakeSeat.MoveBy> steps = rig.emitted(FakeSeat.MoveBy.class);
        assertThat(steps.stream().mapToInt(FakeSeat.MoveBy::dx).sum()).isEqualTo(dx);
        assertThat(steps.stream().mapToInt(FakeSeat.MoveBy::dy).sum()).isEqualTo(dy);
        assertThat(steps).allMatch(step -> Math.abs(step.dx()) <= 80 && Math.abs(step.dy()) <= 80);
    }

    @Test
    void lateTickNeverMakesABurst() {
        Job job = rig.input("look", "{'dx':1000,'duration_ms':200}");
        rig.freeze(100);
        rig.resultOf(job);
        assertThat(rig.emitted(FakeSeat.MoveBy.class)).hasSize(50).allMatch(step -> step.dx() == 20);
        assertThat(rig.timeline).extracting(Rig.Timed::nanos).doesNotHaveDuplicates();
    }

    @Test
    void lookThatIsTooFastIsToldTheShortestDuration() {
        Refusal refusal = rig.refusalOf("look", "{'dx':4001,'duration_ms':100}");
        assertThat(refusal.code()).isEqualTo(Code.RATE_LIMITED);
        assertThat(refusal).hasMessageContaining("at least 201");
    }

    @Test
    void secondLookOrPathConflictsButKeysAndFiringDoNot() {
        rig.seat.capturePointer(true);
        rig.input("look", "{'dx':500,'duration_ms':1000}");
        assertThat(rig.refusalOf("look", "{'dx':5}").code()).isEqualTo(Code.INPUT_CONFLICT);
        rig.input("move", "{'direction':'forward_left','duration_ms':500}");
        rig.input("click", "{}");
        assertThat(rig.seat.down()).containsExactlyInAnyOrder(Key.KEY_W, Key.KEY_A, Button.LEFT);
    }

    @Test
    void cutLookSaysHowMuchOfItWasSent() {
        Job job = rig.input("look", "{'dx':1000,'duration_ms':200}");
        rig.pass(99);
        rig.session("pause");
        assertThat(Rig.whyCancelled(job)).contains("500 of 1000 counts");
    }

    @Test
    void pathCurvesEasesAndEndsOnTheExactClientPixel() {
        rig.resultOf(rig.input("move_pointer", "{'x':0,'y':300}"));
        List<FakeSeat.MoveTo> path = rig.emitted(FakeSeat.MoveTo.class);
        assertThat(path.getLast()).isEqualTo(new FakeSeat.MoveTo(100, 350));
        assertThat(path).anyMatch(point -> Math.abs(point.y() - 350) > 10);
        int middle = path.size() / 2;
        assertThat(path.get(middle).x() - path.get(middle + 1).x())
                .isGreaterThan(5 * (1 + path.get(0).x() - path.get(1).x()));
    }

    @Test
    void smallOrFarTargetTakesLonger() {
        Point from = new Point(0, 0);
        long near = new PointerPath(from, new Step.Travel(new Point(100, 0), 50, 0)).nanos();
        assertThat(new PointerPath(from, new Step.Travel(new Point(100, 0), 12, 0)).nanos())
                .isGreaterThan(near);
        assertThat(new PointerPath(from, new Step.Travel(new Point(700, 0), 50, 0)).nanos())
                .isGreaterThan(near);
    }

    @Test
    void marksAreHitNearTheirCentreAtPointsThatVaryWithTheSeedAlone() {
        Rect box = new Rect(200, 100, 80, 40);
        Function<Long, List<Point>> aims = seed -> {
            Choreographer choreographer = new Choreographer(seed);
            return Stream.generate(
                            () -> choreographer.moveTo(box).destinations().getFirst())
                    .limit(200)
                    .toList();
        };
        assertThat(aims.apply(7L))
                .isEqualTo(aims.apply(7L))
                .isNotEqualTo(aims.apply(8L))
                .allMatch(new Rect(220, 110, 41, 21)::contains);
        assertThat(Set.copyOf(aims.apply(7L))).hasSizeGreaterThan(50);
    }

    @Test
    void twoClicksAreNeverADoubleClickAndADoubleClickAlwaysIs() {
        for (String action : List.of("click", "click", "double_click")) {
            rig.resultOf(rig.input(action, "{'x':40,'y':40}"));
        }
        List<Double> presses = rig.millisOf(new FakeSeat.Press(Button.LEFT));
        assertThat(presses.get(1) - presses.get(0)).isGreaterThan(400);
        assertThat(presses.get(2) - presses.get(1)).isGreaterThan(400);
        assertThat(presses.get(3) - presses.get(2)).isLessThan(200);
    }

    @Test
    void capturedPointerFiresWithoutMovingOrWaitingAndRefusesATarget() {
        rig.seat.capturePointer(true);
        rig.resultOf(rig.input("click", "{}"));
        assertThat(rig.resultOf(rig.input("click", "{}")).get("elapsed_ms").asInt())
                .isLessThan(150);
        assertThat(rig.refusalOf("click", "{'x':5,'y':5}").code()).isEqualTo(Code.POINTER_CAPTURED);
        assertThat(rig.seat.emitted()).hasSize(4);
    }

    @Test
    void clickWithADurationHoldsTheButtonForThatLong() {
        JsonNode sent = rig.resultOf(rig.input("click", "{'duration_ms':1200}"));

        assertThat(sent.get("elapsed_ms").asInt()).isBetween(1200, 1204);
        assertThat(sent.get("presses").asInt()).isOne();
    }

    @Test
    void pathStopsWhenTheGameCapturesThePointer() {
        Job job = rig.input("click", "{'x':5,'y':5}");
        rig.pass(50);
        rig.seat.capturePointer(true);
        rig.seat.takeEmitted();
        assertThat(rig.failureOf(job).code()).isEqualTo(Code.POINTER_CAPTURED);
        assertThat(rig.seat.emitted()).isEmpty();
    }

    @Test
    void spotThatIsCoveredBeforeOrDuringThePathIsNeverPressed() {
        Job job = rig.input("click", "{'x':5,'y':5}");
        rig.seat.cover(new Rect(100, 50, 20, 20));
        assertThat(rig.failureOf(job).code()).isEqualTo(Code.TARGET_COVERED);
        assertThat(rig.refusalOf("click", "{'x':5,'y':5}").code()).isEqualTo(Code.TARGET_COVERED);
        assertThat(rig.refusalOf("scroll", "{'direction':'down'}").code()).isEqualTo(Code.TARGET_COVERED);
        assertThat(rig.strokes()).isEmpty();
    }

    @Test
    void pointerThatALookTookOutOfTheWindowCannotClick() {
        rig.resultOf(rig.input("look", "{'dx':500}"));
        assertThat(rig.refusalOf("click", "{}").code()).isEqualTo(Code.OUT_OF_BOUNDS);
    }

    @Test
    void heldButtonThatARefusedTapLiftedDoesNotComeDownOutsideTheWindow() {
        rig.resultOf(rig.input("press_pointer", "{}"));
        rig.resultOf(rig.input("look", "{'dx':500}"));

        assertThat(rig.failureOf(rig.input("click", "{}")).code()).isEqualTo(Code.OUT_OF_BOUNDS);
        rig.pass(1000);
        assertThat(rig.strokes()).containsExactly("+MouseLeft", "-MouseLeft");
        assertThat(rig.engine.jobs().live()).isEmpty();
    }

    @Test
    void tapOfAHeldButtonLeavesItHeld() {
        rig.resultOf(rig.input("press_pointer", "{}"));
        rig.resultOf(rig.input("click", "{}"));

        assertThat(rig.strokes()).containsExactly("+MouseLeft", "-MouseLeft", "+MouseLeft");
    }

    @ParameterizedTest
    @CsvSource({"true,2", "false,1"})
    void buttonThatTheSystemLostIsPressedAgainOnlyIfTheGameHasThePointer(boolean captured, int presses) {
        rig.seat.capturePointer(captured);
        rig.resultOf(rig.input("press_pointer", "{}"));
        rig.seat.lose(Button.LEFT);
        rig.pass(1000);

        assertThat(rig.emitted(FakeSeat.Press.class)).hasSize(presses);
        assertThat(rig.engine.hands().held()).hasSize(presses - 1);
    }

    @Test
    void pathFollowsAWindowThatMoves() {
        Job job = rig.input("click", "{'x':5,'y':5}");
        rig.pass(50);
        rig.seat.place(FakeSeat.GAME, new Rect(0, 0, 800, 600));
        rig.resultOf(job);
        assertThat(rig.seat.pointer()).isEqualTo(new Point(5, 5));
    }

    @Test
    void dragPressesAtOneEndAndReleasesAtTheOther() {
        rig.resultOf(rig.input("drag", "{'from_x':10,'from_y':10,'to_x':300,'to_y':200}"));
        assertThat(rig.seat.emitted())
                .containsSequence(new FakeSeat.MoveTo(110, 60), new FakeSeat.Press(Button.LEFT))
                .endsWith(new FakeSeat.MoveTo(400, 250), new FakeSeat.Release(Button.LEFT));
    }

    @Test
    void scrollSendsEachNotch() {
        rig.resultOf(rig.input("scroll", "{'direction':'down','amount':'3'}"));
        assertThat(rig.seat.emitted()).isEqualTo(Collections.nCopies(3, new FakeSeat.Scroll(ScrollDirection.DOWN)));
    }

    @Test
    void halfATargetIsRefused() {
        assertThat(rig.refusalOf("click", "{'x':5}").code()).isEqualTo(Code.INVALID_ARGUMENTS);
        assertThat(rig.refusalOf("click", "{'x':5,'y':5,'mark':1}").code()).isEqualTo(Code.INVALID_ARGUMENTS);
        assertThat(rig.refusalOf("drag", "{'from_x':5,'from_y':5}")).hasMessageContaining("to_x");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {"look|{'dx':200,'duration_ms':100}", "move_pointer|{'x':5,'y':5}"})
    void motionKeepsItsPaceHoweverOftenTheTickIsWoken(String action, String args) {
        Job job = rig.input(action, args);
        for (int millis = 0; millis < 400; millis++) {
            rig.pass(1);
            rig.engine.hands().freeMouse(0);
        }

        rig.resultOf(job);
        for (int i = 1; i < rig.timeline.size(); i++) {
            assertThat(rig.timeline.get(i).nanos() - rig.timeline.get(i - 1).nanos())
                    .isEqualTo(4_000_000);
        }
    }

    @ParameterizedTest
    @CsvSource({"1,8", "2,10"})
    void lookMakesUpForATickThatIsLessThanHalfAPeriodLate(int lateMillis, int thirdStepMillis) {
        rig.input("look", "{'dx':200,'duration_ms':100}");
        rig.freeze(4 + lateMillis);
        rig.pass(20);

        assertThat(rig.timeline.get(2).nanos() - rig.timeline.getFirst().nanos())
                .isEqualTo(thirdStepMillis * 1_000_000L);
    }

    @ParameterizedTest
    @CsvSource({"32,true", "33,false"})
    void clickWaitsOutTheDoubleClickTimeOnlyNearTheLastOne(int away, boolean waits) {
        rig.resultOf(rig.input("click", "{'x':40,'y':40}"));
        rig.resultOf(rig.input("click", "{'x':" + (40 + away) + ",'y':40}"));

        List<Double> presses = rig.millisOf(new FakeSeat.Press(Button.LEFT));
        assertThat(presses.get(1) - presses.get(0) > 400).isEqualTo(waits);
    }

    @Test
    void tickNeverAsksTheDesktopThatOtherThreadsShareForTheDoubleClickTime() {
        Job click = rig.input("click", "{'x':10,'y':10}");
        assertThat(rig.seat.doubleClickQuestions()).isOne();
        rig.resultOf(click);
        assertThat(rig.seat.doubleClickQuestions()).isOne();
    }

    @Test
    void captureDuringTheHoverStopsTheClick() {
        Job job = rig.input("click", "{'x':400,'y':300}");
        rig.pass(10);
        rig.seat.capturePointer(true);

        assertThat(rig.failureOf(job).code()).isEqualTo(Code.POINTER_CAPTURED);
        assertThat(rig.strokes()).isEmpty();
    }

    @Test
    void grabThatAHeldButtonCausesIsNoCapture() {
        rig.resultOf(rig.input("press_pointer", "{}"));
        rig.seat.capturePointer(true);

        rig.resultOf(rig.input("move_pointer", "{'x':5,'y':5}"));
        assertThat(rig.seat.pointer()).isEqualTo(new Point(105, 55));
    }

    @Test
    void targetIsRefusedAsCapturedBeforeAnyoneIsAskedAboutIt() {
        rig.picture.write("Buy", new Rect(0, 0, 50, 50));
        rig.seat.capturePointer(true);

        assertThat(rig.refusalOf("click", "{'x':5,'y':5}").code()).isEqualTo(Code.POINTER_CAPTURED);
    }

    @Test
    void notchGoesOutWhereItWasCheckedAndALookWaitsATick() {
        rig.input("sequence", Rig.steps("0 scroll {'direction':'up'}", "0 look {'dx':70,'duration_ms':4}"));
        rig.pass(4);

        assertThat(rig.seat.emitted())
                .containsExactly(new FakeSeat.Scroll(ScrollDirection.UP), new FakeSeat.MoveBy(70, 0));
    }

    @Test
    void notchWaitsUntilALookOfTheSameTickIsOutAndIsCheckedThere() {
        Job job = rig.input("sequence", Rig.steps("0 look {'dx':70,'duration_ms':4}", "0 scroll {'direction':'up'}"));
        rig.seat.cover(new Rect(560, 340, 20, 20));

        assertThat(rig.failureOf(job).code()).isEqualTo(Code.TARGET_COVERED);
        assertThat(rig.emitted(FakeSeat.Scroll.class)).isEmpty();
    }

    @Test
    void pressGoesOutWhereItWasJudgedAndALookWaitsATick() {
        rig.input("sequence", Rig.steps("0 click {}", "0 look {'dx':70,'duration_ms':4}"));
        rig.pass(4);

        assertThat(rig.seat.emitted()).containsExactly(new FakeSeat.Press(Button.LEFT), new FakeSeat.MoveBy(70, 0));
    }

    @Test
    void releaseOfAButtonThatIsDownDoesNotWait() {
        rig.resultOf(rig.input("press_pointer", "{}"));
        rig.input("release_pointer", "{}");

        assertThat(rig.seat.down()).isEmpty();
    }
}
