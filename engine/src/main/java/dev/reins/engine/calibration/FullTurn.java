package dev.reins.engine.calibration;

import dev.reins.engine.calibration.vision.Aligner;
import dev.reins.engine.calibration.vision.Alignment;
import dev.reins.engine.calibration.vision.Guesses;
import dev.reins.engine.calibration.vision.Lens;
import dev.reins.engine.calibration.vision.Motion;
import dev.reins.engine.calibration.vision.Picture;
import dev.reins.engine.calibration.vision.StillMask;
import dev.reins.engine.calibration.vision.Turn;
import dev.reins.engine.calibration.vision.Unknown;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/**
 * Turns all the way round in equal strides, measures each from its two pictures, and matches the last picture to the
 * first. The strides must add up to 360 degrees, which fixes the focal length and so every angle.
 */
final class FullTurn {
    private static final Set<Unknown> ANGLES = Set.of(Unknown.YAW, Unknown.TILT);
    private static final int MOST_STRIDES = 120;
    private static final double CLOSED_WITHIN_DEGREES = 0.6;
    private static final double SEARCH_DEGREES = 25;
    private static final double ODD_DEGREES = 0.15;
    private static final double MOST_UNSEEN_SHARE = 0.25;

    /** Strides that differ by less than this can stand in for one that could not be seen. */
    private static final double STEADY = 0.01;

    record Result(Response.Speed speed, double confidence, StillMask.Survey survey) {}

    private record Link(int counts, Alignment alignment) {
        double gain() {
            return alignment.turn().yaw() / counts;
        }

        boolean fits(double gain) {
            return Math.abs(alignment.turn().yaw() - counts * gain) <= ODD_DEGREES;
        }
    }

    private final Trial trial;
    private final Probe.Stride stride;
    private final Picture first;
    private final StillMask.Survey survey;
    private final List<Link> links = new ArrayList<>();
    private int counts;
    private long millis;

    FullTurn(Trial trial, Probe.Stride stride) {
        this.trial = trial;
        this.stride = stride;
        first = trial.current;
        survey = new StillMask.Survey(first);
    }

    Result run() {
        trial.progress.sampled(new Progress.Sample(0, 1));
        for (int strides = 0; 360 - turned() > CLOSED_WITHIN_DEGREES + gain(); strides++) {
            if (strides == MOST_STRIDES) {
                throw Trial.failure(
                        "The camera turns too little for each stride. Leave the sensitivity as it is, and calibrate again.");
            }
            trial.progress.reached(Progress.Phase.FULL_TURN, turned() / 360);
            advance((int) Math.min(stride.stroke().dx(), Math.round((360 - turned()) / gain())));
        }
        requireEnoughSeen();
        trial.aligner = new Aligner(survey.mask());
        Alignment closing = close(SEARCH_DEGREES);
        int missing = (int) Math.round(-closing.turn().yaw() / gain());
        // The smaller the gap that is left, the smaller the error in measuring it.
        if (missing != 0) {
            advance(missing);
            closing = close(Math.abs(closing.turn().yaw()) + 2);
        }
        trial.cameFullCircle(counts);
        return solve(closing);
    }

    private void advance(int step) {
        Picture before = trial.current;
        int time = Math.max(
                1, stride.stroke().millis() * Math.abs(step) / stride.stroke().dx());
        boolean isLast = step != stride.stroke().dx() || 360 - turned() < 1.5 * stride.degrees();
        Footage footage = trial.move(new Stroke(step, 0, time), isLast ? trial.sureMillis() : trial.quietMillis());
        Motion guess = trial.atRest().withTurn(new Turn(step * gain(), 0));
        Optional<Alignment> found = align(before, guess);
        if (found.filter(link -> link.turn().minus(guess.turn()).size() < STEADY * stride.degrees())
                .isEmpty()) {
            Picture early = trial.current;
            trial.catchUp(before);
            found = trial.aligner.isStill(early, trial.current) ? found : align(before, guess);
        }
        for (Footage.Shot shot : footage.shots()) {
            trial.progress.sampled(new Progress.Sample(
                    counts + Math.round(step * shot.share()), trial.aligner.likeness(first, shot.picture())));
        }
        counts += step;
        boolean moved =
                found.map(link -> link.turn().yaw() / guess.turn().yaw() > 0.1).orElse(true);
        if (!moved && step == stride.stroke().dx()) {
            throw Trial.failure("The camera stopped turning. It must be free to go all the way round.");
        }
        millis += footage.sent().millis();
        survey.add(trial.current);
        found.ifPresent(link -> links.add(new Link(step, link)));
    }

    private Optional<Alignment> align(Picture before, Motion guess) {
        double reach = 0.8 * stride.degrees();
        boolean tellsLens = Math.abs(guess.turn().yaw()) > stride.degrees() / 2;
        return trial.aligner.align(
                before,
                trial.current,
                Guesses.along(guess, new Turn(1, 0), reach, reach),
                tellsLens ? Probe.EVERYTHING : ANGLES);
    }

    /** Each pass leaves a part of the error before it, and this one angle decides the counts for a turn. */
    private Alignment close(double within) {
        return trial.aligner
                .align(first, trial.current, Guesses.along(trial.atRest(), new Turn(1, 0), within, within), ANGLES)
                .flatMap(rough -> trial.aligner.polish(first, trial.current, rough.motion(), ANGLES))
                .flatMap(finer -> trial.aligner.polish(first, trial.current, finer.motion(), ANGLES))
                .orElseThrow(
                        () -> Trial.failure(
                                "A full turn did not bring the first picture back. Stand still where the scene does not change, and calibrate again."));
    }

    private int seenCounts() {
        return links.stream().mapToInt(Link::counts).sum();
    }

    private double gain() {
        return links.isEmpty()
                ? stride.degrees() / stride.stroke().dx()
                : sum(link -> link.alignment.turn().yaw()) / seenCounts();
    }

    private double turned() {
        return counts * gain();
    }

    private double sum(ToDoubleFunction<Link> figure) {
        return links.stream().mapToDouble(figure).sum();
    }

    private double median(ToDoubleFunction<Motion> figure) {
        return Trial.median(
                links.stream().filter(this::isLong).mapToDouble(link -> figure.applyAsDouble(link.alignment.motion())));
    }

    private void requireEnoughSeen() {
        double unseen = 1 - seenCounts() / (double) counts;
        double unsteady = sum(link -> Math.abs(link.alignment.turn().yaw() - link.counts * gain())) / 360;
        if (unseen > MOST_UNSEEN_SHARE || (unseen > 0 && unsteady > 2 * STEADY)) {
            throw Trial.failure(
                    "Part of the way round there was nothing to follow. Stand in the open, with detail on every side, and calibrate again.");
        }
    }

    private Result solve(Alignment closing) {
        var lens = new Lens(
                median(motion -> motion.lens().focal()),
                median(motion -> motion.lens().centreV()),
                false);
        double pitch = median(Motion::pitch);
        double seenFocal = lens.focal();
        double overshoot = 0;
        for (int round = 0; round < 8; round++) {
            var shared = new Motion(lens, pitch, Turn.NONE);
            overshoot = closing.refit(shared.withTurn(closing.turn()), ANGLES)
                    .turn()
                    .yaw();
            links.replaceAll(link ->
                    new Link(link.counts, link.alignment.refit(shared.withTurn(link.alignment.turn()), ANGLES)));
            lens = lens.withFocal(lens.focal() * turned() / (360 + overshoot));
        }
        // The strides' own shapes also give the focal length. A camera that orbits, as a third-person one does, makes
        // the two differ.
        double disagreement = Math.abs(lens.focal() / seenFocal - 1);
        if (disagreement > 0.1) {
            throw Trial.failure(
                    "The camera does not turn on the spot. Switch to a first-person view, and calibrate again.");
        }
        trial.pose = new Motion(lens, pitch, trial.pose.turn().plus(new Turn(overshoot, 0)));
        double agreement = sum(link -> link.alignment.agreement()) / links.size();
        double confidence = Math.min(1, agreement / 0.9) * (1 - disagreement / 0.1) * seenCounts() / counts;
        return new Result(new Response.Speed(counts * 1000.0 / millis, gainOver(360 + overshoot)), confidence, survey);
    }

    /**
     * A busy game drops counts, and never adds any. So the longest length that many strides share is the true one, and
     * the strides of other lengths are taken out of the circle.
     */
    private double gainOver(double degrees) {
        List<Link> odd = links.stream()
                .filter(this::isLong)
                .sorted(Comparator.comparingDouble(Link::gain).reversed())
                .map(top -> links.stream()
                        .filter(link -> isLong(link) && link.fits(top.gain()))
                        .toList())
                .filter(alike -> alike.size() >= Math.max(3, links.size() / 4))
                .map(alike -> Trial.median(alike.stream().mapToDouble(Link::gain)))
                .findFirst()
                .map(whole -> links.stream().filter(link -> !link.fits(whole)).toList())
                .orElse(List.of());
        return (degrees
                        - odd.stream()
                                .mapToDouble(link -> link.alignment.turn().yaw())
                                .sum())
                / (counts - odd.stream().mapToInt(Link::counts).sum());
    }

    private boolean isLong(Link link) {
        return link.counts * 2 > stride.stroke().dx();
    }
}
