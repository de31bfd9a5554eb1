package dev.reins.app.range;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.reins.engine.calibration.Calibration;
import dev.reins.engine.calibration.Calibrator;
import dev.reins.engine.calibration.Pitch;
import dev.reins.engine.calibration.Progress;
import dev.reins.engine.calibration.Response;
import dev.reins.engine.calibration.vision.Turn;
import dev.reins.engine.input.Key;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CalibratorTest {
    private static final MouseSettings USUAL = new MouseSettings(0.08, 0, 1);

    static final class Log implements Progress {
        final Set<Phase> phases = new LinkedHashSet<>();
        final List<Sample> samples = new ArrayList<>();

        @Override
        public void reached(Phase phase, double share) {
            phases.add(phase);
        }

        @Override
        public void sampled(Sample sample) {
            samples.add(sample);
        }
    }

    private final Log log = new Log();

    @ParameterizedTest(name = "{1} degrees a count, a view of {2}, a pitch ratio of {3}, from a pitch of {4}")
    @CsvSource({"1, 0.016, 90, 1, 0", "2, 0.4, 60, -1, 0", "1, 0.0731, 115, 0.6, -35", "2, 0.11, 75, 0, 0"})
    void findsTheTrueFiguresAndLeavesTheCameraWhereItWas(
            long seed, double degreesPerCount, double fieldOfView, double pitchRatio, double pitch) {
        var range = new SimulatedRange(seed, fieldOfView, new MouseSettings(degreesPerCount, 0, pitchRatio));
        range.game.player.turn(17, pitch);
        Turn before = range.pose();

        Calibrator.Result result = Calibrator.run(range, log);

        Calibration found = result.calibration();
        assertThat(found.countsPerTurn()).isCloseTo(360 / degreesPerCount, withinPercentage(0.005));
        assertThat(found.fovDegrees()).isCloseTo(fieldOfView, within(0.3));
        assertThat(found.pitch().kind()).isEqualTo(pitchRatio == 0 ? Pitch.Kind.NONE : Pitch.Kind.ROTATES);
        assertThat(found.pitch().ratio()).isCloseTo(pitchRatio, within(0.01));
        assertThat(found.linear()).isTrue();
        assertThat(found.confidence()).isGreaterThan(0.8);
        assertThat(result.pitch()).isCloseTo(pitch, within(1.0));
        assertThat(range.pose().minus(before).shortest().size()).isLessThan(Math.max(0.15, degreesPerCount));
        assertThat(range.millis()).isLessThan(30_000);
    }

    @Test
    void reportsItsPhasesAndACorrelationThatPeaksAtAFullTurn() {
        Calibrator.run(new SimulatedRange(1, 90, USUAL), log);

        assertThat(log.phases).containsExactly(Progress.Phase.values());
        assertThat(log.samples)
                .filteredOn(sample -> sample.counts() > 200 && sample.counts() < 4200)
                .isNotEmpty()
                .allMatch(sample -> sample.correlation() < 0.6);
        assertThat(log.samples.getLast().counts()).isCloseTo(4500, within(10L));
        assertThat(log.samples.getLast().correlation()).isGreaterThan(0.9);
    }

    @Test
    void copesWithTenLateAndGrainyFramesASecond() {
        var range = new SimulatedRange(1, 90, USUAL);
        var grain = new SplittableRandom(1);
        range.frameMillis = 100;
        range.lagMillis = 90;
        range.spoil = pixels -> Arrays.setAll(pixels, i -> (pixels[i] & 0xF8F8F8) + 0x010101 * grain.nextInt(8));

        assertThat(Calibrator.run(range, log).calibration().countsPerTurn()).isCloseTo(4500, withinPercentage(0.05));
    }

    @Test
    void bridgesAStretchOfTheCircleWithNothingToSee() {
        var range = new SimulatedRange(1, 90, USUAL);
        range.spoil = pixels -> {
            if (Math.abs(range.pose().yaw() - 180) < 15) {
                Arrays.fill(pixels, 0x404040);
            }
        };

        Calibration found = Calibrator.run(range, log).calibration();

        assertThat(found.countsPerTurn()).isCloseTo(4500, withinPercentage(0.05));
        assertThat(found.confidence()).isLessThan(0.9);
    }

    @Test
    void outlastsAHitchAndLeavesDroppedCountsOutOfTheResult() {
        var range = new SimulatedRange(1, 90, USUAL);
        var hitchBegan = new AtomicLong();
        range.spoil = _ -> {
            if (range.pose().yaw() > 100 && hitchBegan.compareAndSet(0, range.millis())) {
                range.game.player.turn(-2, 0);
            }
            range.frozen = hitchBegan.get() > 0 && range.millis() < hitchBegan.get() + 1000;
        };

        assertThat(Calibrator.run(range, log).calibration().countsPerTurn()).isCloseTo(4500, withinPercentage(0.05));
    }

    @ParameterizedTest
    @CsvSource({"1, 0.035", "2, 0.07"})
    void comesCloseEvenWhenMostStridesLoseSome(long luck, double dropsSteps) {
        var range = new SimulatedRange(1, 90, USUAL);
        range.luck = new SplittableRandom(luck);
        range.dropsSteps = dropsSteps;

        Calibration found = Calibrator.run(range, log).calibration();

        assertThat(found.countsPerTurn()).isCloseTo(4500, withinPercentage(0.2));
        assertThat(found.linear()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"0.7, 29", "1.4, 16"})
    void allowsForAGameThatRoundsEachReadingDown(double scale, int frameMillis) {
        var range = new SimulatedRange(1, 90, new MouseSettings(360.0 / 8192, 0, 1));
        range.roundsAfterScaling = scale;
        range.frameMillis = frameMillis;

        Calibration found = Calibrator.run(range, log).calibration();

        assertThat(found.countsPerTurn()).isCloseTo(8192 / scale, withinPercentage(0.1));
        assertThat(found.linear()).isTrue();
    }

    @Test
    void aBusySpellDoesNotMakeRoundingPassForAcceleration() {
        var range = new SimulatedRange(1, 90, new MouseSettings(360.0 / 8192, 0, 1));
        range.roundsAfterScaling = 0.7;
        range.frameMillis = 29;
        var spellBegan = new AtomicLong();
        range.spoil = _ -> {
            if (log.phases.contains(Progress.Phase.SPEEDS)) {
                spellBegan.compareAndSet(0, range.millis());
                range.dropsSteps = range.millis() < spellBegan.get() + 5000 ? 0.1 : 0;
            }
        };

        Calibration found = Calibrator.run(range, log).calibration();

        assertThat(found.countsPerTurn()).isCloseTo(8192 / 0.7, withinPercentage(0.2));
        assertThat(found.linear()).isTrue();
    }

    @Test
    void detectsAcceleration() {
        Calibration found = Calibrator.run(new SimulatedRange(1, 90, new MouseSettings(0.08, 0.3, 1)), log)
                .calibration();

        assertThat(found.linear()).isFalse();
        assertThat(found.response().speeds())
                .extracting(Response.Speed::degreesPerCount)
                .hasSize(5)
                .isSorted();
        Response.Speed slowest = found.response().speeds().getFirst();
        assertThat(found.countsPerTurn())
                .isCloseTo(4500 / (1 + 0.3 * slowest.countsPerSecond() / 1000), withinPercentage(0.5));
    }

    @Test
    void aBlankWallIsNamedAsTheCause() {
        var range = new SimulatedRange(1, 90, USUAL);
        range.spoil = pixels -> Arrays.fill(pixels, 0x807060);

        assertFails(range, "blank");
    }

    @Test
    void aMenuIsNamedAsTheCause() {
        var range = new SimulatedRange(1, 90, USUAL);
        range.tap(Key.KEY_B);

        assertFails(range, "Close any menu");
    }

    @Test
    void aFrozenPictureIsNamedAsTheCause() {
        var range = new SimulatedRange(1, 90, USUAL);
        range.frozen = true;

        assertFails(range, "does not respond");
    }

    @Test
    void aPictureThatMovesByItselfIsNamedAsTheCause() {
        var range = new SimulatedRange(1, 90, USUAL);
        range.spoil = _ -> range.game.player.turn(0.3, 0);

        assertFails(range, "keeps moving");
    }

    @Test
    void aCameraThatCannotGoAllTheWayRoundIsNamedAsTheCause() {
        var range = new SimulatedRange(1, 90, USUAL);
        range.spoil = _ -> range.game.player.turn(Math.min(0, 70 - range.pose().yaw()), 0);

        assertFails(range, "all the way round");
    }

    private void assertFails(SimulatedRange range, String cause) {
        assertThatThrownBy(() -> Calibrator.run(range, log))
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.code()).isEqualTo(Code.CALIBRATION_FAILED))
                .hasMessageContaining(cause);
        assertThat(range.countsRight).as("counts left unreturned").isZero();
        assertThat(range.millis()).isLessThan(30_000);
    }
}
