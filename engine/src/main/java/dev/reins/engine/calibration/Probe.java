package dev.reins.engine.calibration;

import dev.reins.engine.calibration.vision.Guesses;
import dev.reins.engine.calibration.vision.Motion;
import dev.reins.engine.calibration.vision.Picture;
import dev.reins.engine.calibration.vision.StillMask;
import dev.reins.engine.calibration.vision.Turn;
import dev.reins.engine.calibration.vision.Unknown;
import java.util.List;

/** Proves that the mouse turns the picture, and grows a stroke from a few counts to a good stride round the circle. */
final class Probe {
    /** The fewer frames a stride spans, the less of it a game can round away or drop. */
    private static final int STRIDE_MILLIS = 50;

    private static final int FIRST_COUNTS = 4;
    private static final int MOST_COUNTS_UNANSWERED = 2000;
    private static final int MOST_STEPS = 14;
    private static final double GROWTH = 4;
    private static final double VISIBLE_DEGREES = 0.05;

    /** A smaller turn says too little about the lens. */
    private static final double TELLING_DEGREES = 1.5;

    private static final double STRIDE_SHARE_OF_VIEW = 0.25;
    private static final double NARROWEST_VIEW = 20;

    /** The stride, and the degrees that it turned. */
    record Stride(Stroke stroke, double degrees) {}

    private Probe() {}

    static Stride run(Trial trial) {
        if (!trial.home.hasDetail(StillMask.NONE)) {
            throw Trial.failure("The picture is blank. Face something with detail in it, and calibrate again.");
        }
        int counts = FIRST_COUNTS;
        boolean answered = false;
        for (int step = 0; step < MOST_STEPS; step++) {
            trial.progress.reached(Progress.Phase.PROBING, step / (step + 3.0));
            int way = trial.wayHome();
            Picture before = trial.current;
            Footage footage = trial.move(
                    new Stroke(way * counts, 0, STRIDE_MILLIS), answered ? trial.sureMillis() : Trial.PATIENT_MILLIS);
            if (answered && trial.aligner.isStill(before, trial.current)) {
                trial.catchUp(before);
            }
            double degrees = way * measure(trial, before, way);
            if (degrees < -VISIBLE_DEGREES) {
                throw Trial.failure(
                        "The picture turns left when the mouse moves right. Turn off the game's horizontal inversion.");
            }
            answered = degrees > VISIBLE_DEGREES;
            if (!answered && counts > MOST_COUNTS_UNANSWERED) {
                throw Trial.failure(
                        "The picture does not respond to the mouse. Close any menu, see that the game is running and has captured the mouse, and calibrate again.");
            }
            if (trial.fieldOfView() < NARROWEST_VIEW) {
                throw Trial.failure(
                        "The picture slides as a flat map does, with no perspective. Only a first-person camera can be calibrated.");
            }
            double wanted = STRIDE_SHARE_OF_VIEW * trial.fieldOfView();
            if (degrees > 0.75 * wanted && degrees < 1.35 * wanted) {
                return new Stride(
                        new Stroke(
                                counts,
                                0,
                                Math.max(
                                        STRIDE_MILLIS,
                                        footage.sent()
                                                .within(trial.rig.fastestCountsPerSecond())
                                                .millis())),
                        degrees);
            }
            // Acceleration may add to a longer stroke, so the last step up falls a little short.
            counts = (int) Math.ceil(counts * (answered ? Math.min(GROWTH, 0.9 * wanted / degrees) : GROWTH));
        }
        throw Trial.failure(
                "The camera turns by a different amount each time. Turn off the game's mouse smoothing or aim assist, and calibrate again.");
    }

    private static double measure(Trial trial, Picture before, int way) {
        if (trial.aligner.isStill(before, trial.current)) {
            return 0;
        }
        List<Motion> guesses = Guesses.along(trial.atRest(), new Turn(way, 0), 10, 0.6 * trial.fieldOfView());
        Motion found = trial.aligner
                .align(before, trial.current, guesses, Unknown.EVERYTHING)
                .or(() -> trial.aligner.align(before, trial.current, Guesses.fromAnyPitch(guesses), Unknown.EVERYTHING))
                .orElseThrow(
                        () -> Trial.failure(
                                "The picture changed, but not as a turning camera's does. Face something with detail in it, away from walls and with no menu open, and calibrate again."))
                .motion();
        if (Math.abs(found.turn().yaw()) < TELLING_DEGREES) {
            trial.turned(found.turn());
            return found.turn().yaw();
        }
        double rescale = trial.pose.lens().focal() / found.lens().focal();
        trial.pose = new Motion(
                found.lens(),
                found.pitch(),
                new Turn(trial.pose.turn().yaw() * rescale + found.turn().yaw(), 0));
        return found.turn().yaw();
    }
}
