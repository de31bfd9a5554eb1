package dev.reins.engine.calibration;

import dev.reins.engine.calibration.vision.Aligner;
import dev.reins.engine.calibration.vision.Alignment;
import dev.reins.engine.calibration.vision.Guesses;
import dev.reins.engine.calibration.vision.Motion;
import dev.reins.engine.calibration.vision.Picture;
import dev.reins.engine.calibration.vision.StillMask;
import dev.reins.engine.calibration.vision.Turn;
import dev.reins.engine.calibration.vision.Unknown;
import java.util.Optional;

/** Turns all the way round in strides, measures each from its two pictures, and matches the last to the first. */
final class FullTurn {
    private static final int MOST_STRIDES = 120;
    private static final double CLOSED_WITHIN_DEGREES = 0.6;
    private static final double SEARCH_DEGREES = 25;

    /** A stride that misses its guess by more than this share may have been seen in a late frame. */
    private static final double AS_GUESSED = 0.01;

    /** Equal strides would be rounded alike by a game that rounds, and the error would add up. */
    private static final double[] STRIDE_LENGTHS = {1, 0.975, 1.017, 0.992, 1.025, 0.983, 1.008};

    record Result(Circle.Solution circle, StillMask.Survey survey) {}

    private final Trial trial;
    private final Probe.Stride stride;
    private final Picture first;
    private final StillMask.Survey survey;
    private final Circle circle;

    FullTurn(Trial trial, Probe.Stride stride) {
        this.trial = trial;
        this.stride = stride;
        first = trial.current;
        survey = new StillMask.Survey(first);
        circle = new Circle(stride);
    }

    Result run() {
        trial.progress.sampled(new Progress.Sample(0, 1));
        for (int strides = 0; circle.degreesLeft() > CLOSED_WITHIN_DEGREES + circle.gain(); strides++) {
            if (strides == MOST_STRIDES) {
                throw Trial.failure(
                        "The camera turns too little for each stride. Leave the sensitivity as it is, and calibrate again.");
            }
            trial.progress.reached(Progress.Phase.FULL_TURN, 1 - circle.degreesLeft() / 360);
            stride(STRIDE_LENGTHS[strides % STRIDE_LENGTHS.length]);
        }
        circle.requireEnoughSeen();
        trial.aligner = new Aligner(survey.mask());
        Alignment closing = trial.findAgain(first, SEARCH_DEGREES);
        int missing = (int) Math.round(-closing.turn().yaw() / circle.gain());
        // The smaller the gap that is left, the smaller the error in measuring it.
        if (missing != 0) {
            advance(partOfAStride(missing), trial.sureMillis());
            closing = trial.findAgain(first, Math.abs(closing.turn().yaw()) + 2);
        }
        trial.cameFullCircle(circle.counts());
        Circle.Solution solution = circle.solve(closing);
        trial.pose = solution.pose().withTurn(solution.pose().turn().plus(trial.pose.turn()));
        return new Result(solution, survey);
    }

    private void stride(double length) {
        int counts = (int) Math.round(length * stride.stroke().dx());
        int left = (int) Math.round(circle.degreesLeft() / circle.gain());
        if (left < counts) {
            advance(partOfAStride(left), trial.sureMillis());
        } else if (!advance(
                new Stroke(counts, 0, stride.stroke().millis()),
                left < 1.5 * counts ? trial.sureMillis() : trial.quietMillis())) {
            throw Trial.failure("The camera stopped turning. It must be free to go all the way round.");
        }
    }

    private Stroke partOfAStride(int counts) {
        Stroke whole = stride.stroke();
        return new Stroke(counts, 0, Math.max(1, whole.millis() * Math.abs(counts) / whole.dx()));
    }

    /** False if the camera was seen to stay where it was. */
    private boolean advance(Stroke stroke, int quietMillis) {
        Picture before = trial.current;
        Footage footage = trial.move(stroke, quietMillis);
        Motion guess = trial.atRest().withTurn(new Turn(stroke.dx() * circle.gain(), 0));
        Optional<Alignment> found = align(before, guess);
        if (found.filter(link -> link.turn().minus(guess.turn()).size() < AS_GUESSED * stride.degrees())
                .isEmpty()) {
            Picture early = trial.current;
            trial.catchUp(before);
            found = trial.aligner.isStill(early, trial.current) ? found : align(before, guess);
        }
        for (Footage.Shot shot : footage.shots()) {
            trial.progress.sampled(new Progress.Sample(
                    circle.counts() + Math.round(stroke.dx() * shot.share()),
                    trial.aligner.likeness(first, shot.picture())));
        }
        survey.add(trial.current);
        circle.add(footage.sent(), found);
        return found.map(link -> link.turn().yaw() / guess.turn().yaw() > 0.1).orElse(true);
    }

    private Optional<Alignment> align(Picture before, Motion guess) {
        double reach = 0.8 * stride.degrees();
        boolean tellsLens = Math.abs(guess.turn().yaw()) > stride.degrees() / 2;
        return trial.aligner.align(
                before,
                trial.current,
                Guesses.along(guess, new Turn(1, 0), reach, reach),
                tellsLens ? Unknown.EVERYTHING : Unknown.ANGLES);
    }
}
