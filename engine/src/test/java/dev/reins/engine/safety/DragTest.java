package dev.reins.engine.safety;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.engine.action.Job;
import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.geometry.Region;
import dev.reins.engine.input.Button;
import dev.reins.engine.prompt.Answer;
import dev.reins.engine.prompt.Question;
import dev.reins.engine.seat.FakeSeat;
import dev.reins.engine.settings.Gate;
import dev.reins.engine.testing.Rig;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A drag can be let go at any moment, so all of its way is judged. */
class DragTest {
    private static final String ACROSS = "{'from_x':100,'from_y':300,'to_x':700,'to_y':300}";
    private static final Gate BIN = new Gate("Bin", List.of(), List.of(), new Region(0.45, 0, 0.1, 1));
    private static final Rect MIDDLE = new Rect(360, 0, 80, 600);

    private Rig rig = Rig.armed();

    private Question.PassGate question() {
        rig.pass(1000);
        return (Question.PassGate) rig.prompt().question();
    }

    @Test
    void dragAcrossARegionWaitsForAPersonBeforeItsButtonGoesDown() {
        rig = Rig.with().gates(BIN).armed();
        Job job = rig.input("drag", ACROSS);

        assertThat(question().gate()).isEqualTo("Bin");
        assertThat(question().point()).matches(MIDDLE::contains);
        assertThat(rig.strokes()).isEmpty();
        rig.answer(Answer.APPROVE);
        rig.resultOf(job);
        assertThat(rig.seat.emitted()).endsWith(new FakeSeat.MoveTo(800, 350), new FakeSeat.Release(Button.LEFT));
    }

    @Test
    void eachLabelOnTheWayIsAskedAboutAndAHarmlessOneIsNot() {
        rig.picture.write("Map", new Rect(150, 0, 80, 600));
        rig.picture.write("Sell", MIDDLE);
        rig.picture.mark("Delete", new Rect(500, 0, 80, 600));
        Job job = rig.input("drag", ACROSS);

        List<String> asked = new ArrayList<>();
        for (int i = 0; i < 2; i++) {
            asked.add(question().gate());
            rig.answer(Answer.APPROVE);
        }
        assertThat(asked).containsExactlyInAnyOrder("Selling", "Deleting");
        assertThat(rig.resultOf(job).get("presses").asInt()).isOne();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {"move_pointer|{'x':700,'y':300}", "look|{'dx':600}", "look|{'dx':600,'dy':-9000}"})
    void heldButtonIsNotCarriedAcrossAGateNorAlongTheEdgeOfTheScreen(String action, String args) {
        rig.picture.write("Sell", MIDDLE);
        rig.resultOf(rig.input("press_pointer", "{'x':100,'y':300}"));
        rig.input(action, args);

        assertThat(question().deed()).startsWith("drag across");
        assertThat(rig.seat.pointer()).isEqualTo(new Point(200, 350));
    }

    @ParameterizedTest
    @CsvSource({"100,400", "400,100"})
    void gateAtOneEndIsAskedAboutOnce(int fromX, int toX) {
        rig = Rig.with().gates(BIN).armed();
        Job job = rig.input("drag", "{'from_x':%d,'from_y':300,'to_x':%d,'to_y':300}".formatted(fromX, toX));

        assertThat(question().point()).isEqualTo(new Point(400, 300));
        rig.answer(Answer.APPROVE);
        assertThat(rig.resultOf(job).get("presses").asInt()).isOne();
    }

    @Test
    void pointerWithNoButtonDownCrossesFreelyAndSoDoesTheOwners() {
        rig = Rig.with().gates(BIN).armed();
        rig.resultOf(
                rig.input(
                        "sequence",
                        "{'steps':[{'at_ms':0,'id':'click','args':{'x':100,'y':300}},{'at_ms':0,'id':'click','args':{'x':700,'y':300}}]}"));
        rig.resultOf(rig.start(Rig.OWNER, "input", "drag", ACROSS));

        assertThat(rig.emitted(FakeSeat.Press.class)).hasSize(3);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {"look|{'dx':100}", "move_pointer|{'x':500,'y':300}"})
    void heldButtonStaysWhereItIsUntilItsWayHasBeenRead(String action, String args) {
        rig.resultOf(rig.input("press_pointer", "{}"));
        CompletableFuture<Void> reader = rig.picture.slowReader();
        Job job = rig.input(action, args);
        rig.pass(1000);
        assertThat(rig.seat.pointer()).isEqualTo(new Point(500, 350));

        reader.complete(null);
        rig.resultOf(job);
        assertThat(rig.seat.pointer()).isEqualTo(new Point(600, 350));
    }

    @Test
    void wayThatCannotBeReadIsAskedAboutOnce() {
        rig.resultOf(rig.input("press_pointer", "{}"));
        rig.picture.slowReader().completeExceptionally(new IllegalStateException());
        Job job = rig.input("look", "{'dx':100}");

        assertThat(question().gate()).isEqualTo("Unreadable target");
        rig.answer(Answer.APPROVE);
        assertThat(rig.resultOf(job).get("dx").asInt()).isEqualTo(100);
    }

    @Test
    void dragDoesNotBeginUntilItsWayHasBeenReadThoughItsEndsHave() {
        rig.picture.write("Sell", MIDDLE);
        CompletableFuture<Void> reader = rig.picture.slowReaderOfWays();
        rig.input("drag", ACROSS);
        rig.pass(1000);
        reader.complete(null);

        assertThat(question().gate()).isEqualTo("Selling");
        assertThat(rig.strokes()).isEmpty();
    }
}
