package dev.reins.engine.calibration;

import dev.reins.engine.calibration.vision.Alignment;
import dev.reins.engine.calibration.vision.Lens;
import dev.reins.engine.calibration.vision.Motion;
import dev.reins.engine.calibration.vision.Turn;
import dev.reins.engine.calibration.vision.Unknown;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** The strides of a full turn. They must add up to 360 degrees, which fixes the focal length and so every angle. */
final class Circle {
    private static final double ODD_DEGREES = 0.15;
    private static final double MOST_UNSEEN_SHARE = 0.25;

    /** Strides that differ by less than this can stand in for one that could not be seen. */
    private static final double STEADY = 0.02;

    private static final double MOST_DISAGREEMENT = 0.1;
    private static final int SOLVING_ROUNDS = 8;

    /**
     * @param speed that of the strides which lost nothing
     * @param droppedShare of all the counts, which the game never turned by
     * @param pose the lens, the pitch, and how far past the first picture the last one is
     */
    record Solution(Response.Speed speed, double droppedShare, Motion pose, double confidence) {}

    private record Link(int counts, Alignment alignment) {
        double degrees() {
            return alignment.turn().yaw();
        }

        double gain() {
            return degrees() / counts;
        }

        double missOf(double gain) {
            return Math.abs(degrees() - counts * gain);
        }
    }

    private final Probe.Stride stride;
    private final List<Link> links = new ArrayList<>();
    private int counts;
    private long millis;

    Circle(Probe.Stride stride) {
        this.stride = stride;
    }

    /** {@code seen} is empty for a stride that could not be followed. */
    void add(Stroke sent, Optional<Alignment> seen) {
        counts += sent.dx();
        millis += sent.millis();
        seen.ifPresent(alignment -> links.add(new Link(sent.dx(), alignment)));
    }

    int counts() {
        return counts;
    }

    /** Degrees a count, so far. */
    double gain() {
        return links.isEmpty() ? stride.degrees() / stride.stroke().dx() : sum(links, Link::degrees) / seenCounts();
    }

    double degreesLeft() {
        return 360 - counts * gain();
    }

    void requireEnoughSeen() {
        double unseen = 1 - seenCounts() / counts;
        double unsteady = sum(links, link -> link.missOf(gain())) / 360;
        if (unseen > MOST_UNSEEN_SHARE || (unseen > 0 && unsteady > STEADY)) {
            throw Trial.failure(
                    "Part of the way round there was nothing to follow. Stand in the open, with detail on every side, and calibrate again.");
        }
    }

    /** {@code closing} is from the first picture to the last. */
    Solution solve(Alignment closing) {
        double seenFocal = median(motion -> motion.lens().focal());
        var lens = new Lens(seenFocal, median(motion -> motion.lens().centreV()), false);
        double pitch = median(Motion::pitch);
        double overshoot = 0;
        for (int round = 0; round < SOLVING_ROUNDS; round++) {
            var shared = new Motion(lens, pitch, Turn.NONE);
            overshoot = refit(closing, shared).turn().yaw();
            links.replaceAll(link -> new Link(link.counts, refit(link.alignment, shared)));
            lens = lens.withFocal(lens.focal() * counts * gain() / (360 + overshoot));
        }
        // The strides' own shapes also give the focal length. A camera that orbits, as a third-person one does, makes
        // the two differ.
        double doubt = Math.abs(lens.focal() / seenFocal - 1) / MOST_DISAGREEMENT;
        if (doubt > 1) {
            throw Trial.failure(
                    "The camera does not turn on the spot. Switch to a first-person view, and calibrate again.");
        }
        double whole = wholeGain(360 + overshoot);
        double agreement = sum(links, link -> link.alignment.agreement()) / links.size();
        double dropped = 1 - (360 + overshoot) / counts / whole;
        return new Solution(
                new Response.Speed(counts * 1000.0 / millis, whole),
                dropped,
                new Motion(lens, pitch, new Turn(overshoot, 0)),
                Math.min(1, agreement / 0.9) * (1 - doubt) * (1 - dropped) * seenCounts() / counts);
    }

    /** A late frame only moves a part of one stride into the next, and the circle is most exact with both left in. */
    private double wholeGain(double degrees) {
        List<Link> odd = oddLinks();
        double ofTheRest = (degrees - sum(odd, Link::degrees)) / (counts - sum(odd, Link::counts));
        return ofTheRest * counts - degrees > ODD_DEGREES ? ofTheRest : degrees / counts;
    }

    /** A busy game drops counts, and never adds any. So the longest length that many strides share is the true one. */
    private List<Link> oddLinks() {
        return longLinks()
                .sorted(Comparator.comparingDouble(Link::gain).reversed())
                .map(top -> longLinks()
                        .filter(link -> link.missOf(top.gain()) <= ODD_DEGREES)
                        .toList())
                .filter(alike -> alike.size() >= Math.max(3, links.size() / 8))
                .map(alike -> Trial.median(alike.stream().mapToDouble(Link::gain)))
                .findFirst()
                .map(whole -> links.stream()
                        .filter(link -> link.missOf(whole) > ODD_DEGREES)
                        .toList())
                .orElse(List.of());
    }

    private Stream<Link> longLinks() {
        return links.stream().filter(link -> link.counts * 2 > stride.stroke().dx());
    }

    private double median(ToDoubleFunction<Motion> figure) {
        return Trial.median(longLinks().map(link -> link.alignment.motion()).mapToDouble(figure));
    }

    private double seenCounts() {
        return sum(links, Link::counts);
    }

    private static double sum(List<Link> some, ToDoubleFunction<Link> figure) {
        return some.stream().mapToDouble(figure).sum();
    }

    private static Alignment refit(Alignment alignment, Motion shared) {
        return alignment.refit(shared.withTurn(alignment.turn()), Unknown.ANGLES);
    }
}
