package dev.reins.engine.sight.detect;

import dev.reins.engine.geometry.Rect;
import java.util.List;
import java.util.stream.Stream;

/**
 * Blobs in a row that look like text, or a lone one that may be a sign, such as an arrow or a digit.
 *
 * @param strength grows with the number, height and contrast of its letters
 * @param rivals the next best views of the same place, dark and light in each channel, as of a letter and its rim
 */
record Line(
        Rect box,
        Channel channel,
        int ink,
        int ground,
        boolean isSign,
        int letters,
        double strength,
        List<Line> rivals) {
    private static final double RIVAL_OVERLAP = 0.45;

    int contrast() {
        return Math.abs(ink - ground);
    }

    boolean isDark() {
        return ink < ground;
    }

    /** This line, with what it can learn from a weaker one in the same place. */
    Line having(Line weaker) {
        if (weaker.isSign) {
            return this;
        }
        Rect both = box.union(weaker.box);
        boolean sameInk = weaker.channel == channel && weaker.isDark() == isDark();
        // At another threshold, letters that were too faint or too merged for this one may show.
        if (sameInk && 4 * both.height() <= 5 * Math.min(box.height(), weaker.box.height())) {
            return with(Rect.between(both.x(), box.y(), both.right(), box.bottom()), rivals);
        }
        boolean isNewView = rivals.stream()
                .noneMatch(rival -> rival.isDark() == weaker.isDark() && rival.channel == weaker.channel);
        return isNewView && box.overlap(weaker.box) >= RIVAL_OVERLAP
                ? with(box, Stream.concat(rivals.stream(), Stream.of(weaker)).toList())
                : this;
    }

    private Line with(Rect newBox, List<Line> newRivals) {
        return new Line(newBox, channel, ink, ground, isSign, letters, strength, newRivals);
    }
}
