package dev.reins.engine.calibration;

import dev.reins.engine.calibration.vision.Alignment;
import dev.reins.engine.calibration.vision.Guesses;
import dev.reins.engine.calibration.vision.Lens;
import dev.reins.engine.calibration.vision.Motion;
import dev.reins.engine.calibration.vision.Picture;
import dev.reins.engine.calibration.vision.Turn;
import dev.reins.engine.calibration.vision.Unknown;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds what vertical motion does. It starts with very little, because in some games that walks the player. */
final class PitchProbe {

    /** In degrees, were the mouse as sensitive vertically as it is horizontally. */
    private static final double[] NUDGES = {1, -3};

    /** Walking shifts the floor a little, and must not pass for a pitch. */
    private static final double LEAST_RATIO = 0.2;

    private static final double CLEAN_AGREEMENT = 0.65;
    private static final double MEASURED_SHARE_OF_VIEW = 0.14;

    /** A fitted centre this near the picture's middle is the middle. */
    private static final double CENTRED_WIDTHS = 0.01;

    private final Trial trial;
    private final Calibration yawOnly;
    private final double movingMiddle;

    PitchProbe(Trial trial, Calibration yawOnly, double movingMiddle) {
        this.trial = trial;
        this.yawOnly = yawOnly;
        this.movingMiddle = movingMiddle;
    }

    /** Leaves the camera pitched, and the trial's pose saying so. */
    Calibration run() {
        Picture level = trial.current;
        int unanswered = 0;
        for (double degrees : NUDGES) {
            // Toward the horizon first, unless the game inverts it, because the pitch may be at its limit.
            Stroke nudge = strokeFor(trial.pose.pitch() > 0 ? -degrees : degrees);
            Footage footage = trial.film(nudge, trial.sureMillis());
            Optional<Alignment> found =
                    align(level, trial.atRest(), 12).filter(fit -> fit.agreement() > CLEAN_AGREEMENT);
            if (footage.settled()
                    && found.filter(fit -> Math.abs(fit.turn().pitch()) > LEAST_RATIO * Math.abs(degreesOf(nudge)))
                            .isPresent()) {
                return measure(found.orElseThrow().turn().pitch(), footage.sent());
            }
            unanswered += nudge.dy();
            if (!footage.settled() || !new Watcher(trial.rig, trial.aligner).isAtRest(level, trial.current)) {
                trial.film(nudge.reversed(), trial.sureMillis());
                return yawOnly.with(Pitch.without(Pitch.Kind.WALKS), trial.pose.lens());
            }
        }
        trial.film(new Stroke(0, -unanswered, 100), trial.quietMillis());
        return yawOnly.with(Pitch.without(Pitch.Kind.NONE), trial.pose.lens());
    }

    private Calibration measure(double nudged, Stroke nudge) {
        trial.turned(new Turn(0, nudged));
        double roughRatio = nudged / degreesOf(nudge);
        double wanted = Math.copySign(MEASURED_SHARE_OF_VIEW * trial.fieldOfView(), trial.pose.pitch() > 0 ? -1 : 1);
        Picture before = trial.current;
        Stroke sent =
                trial.move(strokeFor(wanted / roughRatio), trial.sureMillis()).sent();
        var turn = new Turn(0, wanted);
        Optional<Alignment> rotated = align(before, rotating().withTurn(turn), Math.abs(wanted));
        Optional<Alignment> sheared = align(before, shearing().withTurn(turn), Math.abs(wanted));
        Motion best = Stream.concat(rotated.stream(), sheared.stream())
                .max(Comparator.comparingDouble(Alignment::agreement))
                .map(Alignment::motion)
                .filter(motion -> motion.turn().pitch() / wanted > 0.2)
                .orElseThrow(() -> Trial.failure(
                        "The camera could not be followed up and down. Look at the horizon, and calibrate again."));
        trial.pose =
                new Motion(best.lens(), best.pitch() - nudged, trial.pose.turn().plus(best.turn()));
        Pitch.Kind kind = best.lens().shears() ? Pitch.Kind.SHEARS : Pitch.Kind.ROTATES;
        return yawOnly.with(new Pitch(kind, best.turn().pitch() / degreesOf(sent)), best.lens());
    }

    private Motion rotating() {
        Lens lens = trial.pose.lens();
        return Math.abs(lens.centreV()) < CENTRED_WIDTHS
                ? new Motion(new Lens(lens.focal(), 0, false), trial.pose.pitchAfter(), Turn.NONE)
                : trial.atRest();
    }

    /** A sheared picture shows only where its horizon is, so the camera is taken to point at the middle of the view. */
    private Motion shearing() {
        Lens lens = trial.pose.lens();
        double pitch = Math.toDegrees(Math.atan((lens.centreV() - movingMiddle) / lens.focal()));
        return new Motion(
                new Lens(lens.focal(), movingMiddle, true),
                pitch + trial.pose.turn().pitch(),
                Turn.NONE);
    }

    private Optional<Alignment> align(Picture before, Motion guess, double within) {
        return trial.aligner.align(
                before, trial.current, Guesses.along(guess, new Turn(0, 1), within, within), Unknown.ANGLES);
    }

    private Stroke strokeFor(double degrees) {
        Stroke sideways = yawOnly.strokeFor(new Turn(degrees, 0), null, trial.rig.fastestCountsPerSecond());
        return new Stroke(0, sideways.dx() == 0 ? (int) -Math.signum(degrees) : -sideways.dx(), sideways.millis());
    }

    private double degreesOf(Stroke stroke) {
        return yawOnly.response().degreesFor(-stroke.dy(), stroke.millis());
    }
}
