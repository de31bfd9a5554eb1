package dev.reins.engine.executor;

import static dev.reins.engine.testing.Rig.steps;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.engine.action.Job;
import dev.reins.engine.geometry.Point;
import dev.reins.engine.input.Button;
import dev.reins.engine.input.Key;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.seat.FakeSeat;
import dev.reins.engine.settings.Limits;
import dev.reins.engine.testing.Rig;
import java.util.Arrays;
import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class SequenceTest {
    private final Rig rig = Rig.armed();

    @Test
    void stepsStartOnTimeWhateverTheirOrderAndOverlap() {
        JsonNode result = rig.resultOf(rig.input(
                "sequence",
                steps("333 press_key {'key':'Space'}", "0 move {'direction':'forward','duration_ms':900}")));
        assertThat(rig.strokes()).containsExactly("+KeyW", "+Space", "-Space", "-KeyW");
        assertThat(rig.timeline.get(1).nanos() - rig.timeline.get(0).nanos()).isEqualTo(333_000_000);
        assertThat(result.get("delivered").asInt()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "500 press_key {'key':'Nope'}|INVALID_ARGUMENTS",
                "500 press_key {'key':'Meta'}|DENIED_KEY",
                "500 press_key {'key':'F4'}|DENIED_KEY",
                "500 type_text {'text':'hi'}|UNKNOWN_ACTION",
                "500 release_all {}|INVALID_ARGUMENTS",
                "500 click {'mark':9}|UNKNOWN_MARK",
                "500 press_key {'key':'e','subgoal':'other'}|INVALID_ARGUMENTS"
            })
    void oneBadStepRefusesTheWhole(String step, Code code) {
        Refusal refusal = rig.refusalOf("sequence", steps("0 hold_key {'key':'Alt','duration_ms':900}", step));
        assertThat(refusal.code()).isEqualTo(code);
        assertThat(refusal).hasMessageStartingWith("Step 2");
        assertThat(rig.seat.emitted()).isEmpty();
    }

    @Test
    void eachStepCountsAgainstTheRate() {
        String[] tooMany = Collections.nCopies(31, "0 wait {'duration_ms':1}").toArray(new String[0]);
        assertThat(rig.refusalOf("sequence", steps(tooMany)).code()).isEqualTo(Code.RATE_LIMITED);
        rig.input("sequence", steps(Arrays.copyOf(tooMany, 30)));
        assertThat(rig.refusalOf("press_key", "{'key':'e'}").code()).isEqualTo(Code.RATE_LIMITED);
    }

    @Test
    void looksMayFollowEachOtherAndMayNotOverlap() {
        assertThat(rig.refusalOf("sequence", steps("0 look {'dx':50,'duration_ms':100}", "99 look {'dx':50}"))
                        .code())
                .isEqualTo(Code.INPUT_CONFLICT);
        rig.resultOf(rig.input(
                "sequence", steps("0 look {'dx':50,'duration_ms':100}", "100 look {'dx':-20,'duration_ms':100}")));
        assertThat(rig.seat.pointer()).isEqualTo(new Point(530, 350));
    }

    @Test
    void stepWaitsForAnEarlierClickToLand() {
        rig.resultOf(rig.input(
                "sequence",
                steps("0 click {'x':1,'y':1}", "10 click {'x':700,'y':500}", "20 press_key {'key':'Enter'}")));
        assertThat(rig.strokes())
                .containsExactly("+MouseLeft", "-MouseLeft", "+MouseLeft", "-MouseLeft", "+Enter", "-Enter");
    }

    @Test
    void stepCanReleaseWhatAnEarlierOnePressed() {
        rig.resultOf(rig.input(
                "sequence", steps("0 press_pointer {}", "100 move_pointer {'x':9,'y':9}", "110 release_pointer {}")));
        rig.pass(8);
        assertThat(rig.seat.emitted()).endsWith(new FakeSeat.MoveTo(109, 59), new FakeSeat.Release(Button.LEFT));
        assertThat(rig.engine.jobs().live()).isEmpty();
    }

    @Test
    void lateStepsKeepTheirSpacing() {
        Job job = rig.input("sequence", steps("50 press_key {'key':'a'}", "150 press_key {'key':'b'}"));
        rig.freeze(200);
        rig.resultOf(job);
        assertThat(rig.millisOf(new FakeSeat.Press(Key.KEY_B)).getFirst()
                        - rig.millisOf(new FakeSeat.Press(Key.KEY_A)).getFirst())
                .isEqualTo(100);
    }

    @Test
    void cutSequenceSaysHowManyStepsWereDelivered() {
        Job job = rig.input(
                "sequence", steps("0 press_key {'key':'a'}", "500 press_key {'key':'b'}", "900 press_key {'key':'c'}"));
        rig.pass(300);
        rig.session("pause");
        assertThat(Rig.whyCancelled(job)).contains("1 of 3 steps were delivered, and 2 undelivered");
    }

    @Test
    void pauseCutsASequenceOfOneLaterRelease() {
        Job job = rig.input("sequence", "{'steps':[{'at_ms':9000,'id':'release_key','args':{'key':'w'}}]}");
        rig.session("pause");
        assertThat(Rig.whyCancelled(job)).contains("paused");
    }

    @Test
    void ownerCanRunASequenceOfReleases() {
        String release = "{'at_ms':0,'id':'release_pointer'}";
        Job job = rig.start(Rig.OWNER, "input", "sequence", "{'steps':[" + release + "," + release + "]}");
        assertThat(rig.resultOf(job).get("delivered").asInt()).isEqualTo(2);
    }

    @Test
    void rateIsJudgedAtEachStepsOwnTime() {
        Rig slow = Rig.with().limits(new Limits(1, 1, 20_000, 30_000, 240)).armed();
        String wait = " wait {'duration_ms':1}";

        assertThat(slow.refusalOf("sequence", steps(0 + wait, 1000 + wait, 1999 + wait)))
                .hasMessageContainingAll("Step 3", "in 1 ms");
        assertThat(slow.resultOf(slow.input("sequence", steps(0 + wait, 1000 + wait, 2000 + wait)))
                        .get("delivered")
                        .asInt())
                .isEqualTo(3);
    }

    @Test
    void overlappingLookIsToldWhenTheCameraIsFree() {
        assertThat(rig.refusalOf("sequence", steps("20 look {'dx':50,'duration_ms':100}", "50 look {'dx':5}")))
                .hasMessageContaining("until 120 ms");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0 hold_key {'key':'Alt','duration_ms':100}",
                "0 hold_key {'key':'Alt','duration_ms':900};50 release_key {'key':'Alt'}"
            })
    void keyThatIsUpAgainMakesNoChordWithALaterStep(String earlier) {
        rig.resultOf(
                rig.input("sequence", steps((earlier + ";100 hold_key {'key':'F4','duration_ms':50}").split(";", -1))));
        assertThat(rig.strokes()).containsExactly("+AltLeft", "-AltLeft", "+F4", "-F4");
    }

    @Test
    void stepThatFailsWhenItIsDueIsNamedAndALoneActionIsNot() {
        Job job = rig.input("sequence", steps("0 wait {'duration_ms':1}", "100 press_key {'key':'F4'}"));
        rig.start(Rig.BOB, "input", "hold_key", "{'key':'Alt','duration_ms':900}");

        assertThat(rig.failureOf(job).message()).startsWith("Step 2");
        assertThat(rig.refusalOf("press_key", "{'key':'F4'}")).hasMessageStartingWith("Alt+F4");
    }

    @ParameterizedTest
    @CsvSource({"20,80", "21,100"})
    void stepThatIsOnlyALittleLateLeavesTheRestOnTime(int lateMillis, double gapMillis) {
        Job job = rig.input("sequence", steps("50 press_key {'key':'a'}", "150 press_key {'key':'b'}"));
        rig.freeze(50 + lateMillis);
        rig.resultOf(job);

        assertThat(rig.millisOf(new FakeSeat.Press(Key.KEY_B)).getFirst()
                        - rig.millisOf(new FakeSeat.Press(Key.KEY_A)).getFirst())
                .isEqualTo(gapMillis);
    }
}
