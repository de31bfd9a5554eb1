package dev.reins.app.range;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.reins.app.range.scene.Vec;
import dev.reins.engine.calibration.Calibration;
import dev.reins.engine.calibration.Calibrator;
import dev.reins.engine.calibration.Drift;
import dev.reins.engine.calibration.Steered;
import dev.reins.engine.calibration.Steering;
import dev.reins.engine.calibration.vision.Lens;
import dev.reins.engine.calibration.vision.Motion;
import dev.reins.engine.calibration.vision.Picture;
import dev.reins.engine.calibration.vision.Spot;
import dev.reins.engine.calibration.vision.Turn;
import dev.reins.engine.input.Key;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SteeringTest {
    private static final MouseSettings USUAL = new MouseSettings(0.08, 0, 1);
    private static final Calibration CALIBRATION = calibrate(new SimulatedRange(1, 90, USUAL));

    private final Drift drift = new Drift();
    private SimulatedRange range = new SimulatedRange(1, 90, USUAL);
    private Calibration calibration = CALIBRATION;

    @ParameterizedTest
    @CsvSource({"90, 0", "-180, 25", "0.5, -0.5", "0, -40", "400, 10"})
    void oneStrokeMakesATurnAndThePicturesMeasureIt(double yaw, double pitch) {
        Steered turn = turn(yaw, pitch);

        assertThat(missOf(yaw, pitch)).isLessThan(0.1);
        assertThat(turn.measured().minus(range.pose()).size()).isLessThan(0.15);
        assertThat(turn.strokes()).hasSize(1);
    }

    @Test
    void accelerationIsMadeUpFor() {
        range = new SimulatedRange(1, 90, new MouseSettings(0.08, 0.5, 1));
        calibration = calibrate(range);

        for (Turn turn : List.of(new Turn(120, 15), new Turn(-7, 0), new Turn(-35, -30))) {
            Turn wanted = range.pose().plus(turn);
            turn(turn.yaw(), turn.pitch());
            assertThat(missOf(wanted.yaw(), wanted.pitch())).isLessThan(0.3);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.3, 1.05, 3})
    void aNewSensitivityIsCorrectedForAtOnceAndNoticedAtTheSecondTurn(double factor) {
        range = new SimulatedRange(1, 90, USUAL.scaledBy(factor));

        assertThat(drift.note(turn(60, 0), calibration)).isEmpty();
        assertThat(missOf(60, 0)).isLessThan(0.3);
        assertThat(drift.note(turn(-25, 5), calibration))
                .get()
                .isInstanceOfSatisfying(
                        Drift.Finding.Rescaled.class,
                        found -> assertThat(found.factor()).isCloseTo(factor, within(0.005 * factor)));
    }

    @Test
    void aNewFieldOfViewIsNeverCorrectedForAndMakesTheCalibrationStaleWhileItLasts() {
        range = new SimulatedRange(1, 80, USUAL);

        assertThat(drift.note(turn(50, 0), calibration)).isEmpty();
        assertThat(drift.note(turn(50, 0), calibration)).isEmpty();
        assertThat(drift.note(turn(50, 0), calibration)).get().isInstanceOf(Drift.Finding.Stale.class);
        assertThat(missOf(150, 0)).isLessThan(0.15);

        range = new SimulatedRange(1, 90, USUAL);
        assertThat(drift.note(turn(50, 0), calibration)).contains(new Drift.Finding.HoldsAgain());
    }

    @Test
    void aLateFrameIsWaitedForAndNotTakenForAShortfall() {
        range.lagMillis = 2 * calibration.quietMillis();

        assertThat(turn(10, 0).strokes()).hasSize(1);
        assertThat(missOf(10, 0)).isLessThan(0.1);
    }

    @Test
    void aPitchAtItsLimitIsReportedAsItIs() {
        Steered turn = turn(0, -120);

        assertThat(turn.measured().pitch()).isCloseTo(-89, within(0.5));
        assertThat(turn.strokes()).hasSizeLessThanOrEqualTo(2);
    }

    @Test
    void aLockedCameraIsMeasuredAsNotTurningAndIsNotPushed() {
        range.tap(Key.KEY_B);

        Steered turn = turn(45, 0);

        assertThat(turn.measured().size()).isLessThan(0.01);
        assertThat(turn.fellShort()).isTrue();
        assertThat(turn.strokes()).hasSize(1);
        assertThat(drift.note(turn, calibration)).isEmpty();
    }

    @Test
    void inTheDarkOrWhileWalkingTheCalibrationIsTrustedAndNothingIsClaimed() {
        range.playerMoves = true;
        assertThat(turn(30, 0).doubt()).isEqualTo(Steered.Doubt.PLAYER_MOVING);

        range.playerMoves = false;
        range.pause(100);
        range.spoil = pixels -> Arrays.fill(pixels, 0);
        Steered turn = turn(30, 0);

        assertThat(turn.doubt()).isEqualTo(Steered.Doubt.LOST);
        assertThat(turn.measured()).isNull();
        assertThat(missOf(60, 0)).isLessThan(0.1);
    }

    @ParameterizedTest(name = "from a pitch of {0}, after an untold turn of {1}")
    @CsvSource({"0, 0", "-40, 0", "25, 20"})
    void looksAtACornerInTruePerspectiveWhateverItWasTold(double pitch, double untoldYaw) {
        range.game.player.turn(0, pitch);
        Picture observed = range.capture();
        // 200 pixels right of the middle and 100 above it, where 240 pixels are one focal length.
        Vec way = Vec.toward(0, pitch)
                .times(240)
                .plus(Vec.toward(90, 0).times(200))
                .plus(Vec.toward(0, pitch + 90).times(100));
        Spot spot = Spot.ofPixel(440, 35, 480, 270);
        range.game.player.turn(untoldYaw, 0);
        Lens lens = calibration.lens();

        new Steering(range, calibration)
                .steer(
                        new Steering.Goal(observed, new Motion(lens, 0, Turn.NONE), then -> lens.turnTo(spot, then)),
                        null);

        assertThat(missOf(way.yaw(), way.pitch())).isLessThan(0.3);
    }

    private static Calibration calibrate(SimulatedRange range) {
        return Calibrator.run(range, new CalibratorTest.Log()).calibration();
    }

    private Steered turn(double yaw, double pitch) {
        return new Steering(range, calibration)
                .steer(
                        Steering.Goal.by(
                                new Turn(yaw, pitch),
                                calibration.lens(),
                                range.pose().pitch()),
                        null);
    }

    private double missOf(double yaw, double pitch) {
        return range.pose().minus(new Turn(yaw, pitch)).size();
    }
}
