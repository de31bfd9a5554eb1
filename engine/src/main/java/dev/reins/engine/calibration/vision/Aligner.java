package dev.reins.engine.calibration.vision;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the motion between two pictures. It correlates small copies of them under each guess, then follows patches
 * from the best guesses down to full size. A repeating texture can fool the first step but not the second, because
 * only the true motion also bends the picture the right way.
 */
public final class Aligner {
    private static final int GUESSES_FOLLOWED = 4;
    private static final double DISTINCT_WIDTHS = 0.03;
    private static final double STILL_SHARE = 0.6;
    private static final double LEAST_OVERLAP = 0.15;
    private static final float UNCHANGED_DETAIL = 0.02f;

    private final StillMask mask;

    private record Scored(Motion motion, double score) {}

    public Aligner(StillMask mask) {
        this.mask = mask;
    }

    /** Whether most of the picture has stayed exactly where it was. */
    public boolean isStill(Picture before, Picture after) {
        if (before.isSameAs(after)) {
            return true;
        }
        List<Patch> patches =
                before.patches(0).stream().filter(patch -> patch.avoids(mask)).toList();
        return haveOneSize(before, after)
                && patches.stream()
                                .filter(patch -> patch.isUnmovedIn(after.level(0)))
                                .count()
                        > STILL_SHARE * patches.size();
    }

    /** Empty if no guess leads to a motion that the pictures bear out. */
    public Optional<Alignment> align(Picture before, Picture after, List<Motion> guesses, Set<Unknown> free) {
        if (!haveOneSize(before, after)) {
            return Optional.empty();
        }
        if (isStill(before, after)) {
            return polish(before, after, guesses.getFirst().withTurn(Turn.NONE), free);
        }
        Alignment best = null;
        for (Motion guess : mostPromising(before, after, guesses)) {
            Motion motion = guess;
            for (int level = before.coarsestLevel() - 1; level >= 0; level--) {
                motion = follow(before, after, motion, free, level, level == before.coarsestLevel() - 1 ? 3 : 2)
                        .motion();
            }
            Alignment found = polish(before, after, motion, free).orElse(null);
            if (found != null && (best == null || found.agreement() > best.agreement())) {
                best = found;
            }
            if (best != null && best.isConvincing()) {
                break;
            }
        }
        return Optional.ofNullable(best);
    }

    /** As {@link #align}, for a guess that is right to a pixel or so. */
    public Optional<Alignment> polish(Picture before, Picture after, Motion guess, Set<Unknown> free) {
        return Optional.of(follow(before, after, guess, free, 0, 1)).filter(Alignment::isCredible);
    }

    /** From -1 to 1: how alike the two look as they stand. */
    public double likeness(Picture first, Picture second) {
        return correlate(first.detail(), second.detail(), samples(first, second, false), null);
    }

    private static boolean haveOneSize(Picture first, Picture second) {
        return first.width() == second.width() && first.height() == second.height();
    }

    private List<Motion> mostPromising(Picture before, Picture after, List<Motion> guesses) {
        int[] samples = samples(before, after, true);
        List<Scored> ranked = guesses.stream()
                .map(guess -> new Scored(guess, correlate(before.detail(), after.detail(), samples, guess.warp())))
                .sorted(Comparator.comparingDouble(Scored::score).reversed())
                .toList();
        double apart = guesses.getFirst().lens().degreesAcross(DISTINCT_WIDTHS);
        var chosen = new ArrayList<Motion>();
        for (Scored next : ranked) {
            if (chosen.size() < GUESSES_FOLLOWED
                    && chosen.stream()
                            .allMatch(taken ->
                                    taken.turn().minus(next.motion.turn()).size() > apart)) {
                chosen.add(next.motion);
            }
        }
        return chosen;
    }

    /** Every other pixel of the small copy. One that has not changed is probably HUD, which would vote for no motion. */
    private int[] samples(Picture before, Picture after, boolean changedOnly) {
        Plane first = before.detail();
        Plane second = after.detail();
        return IntStream.range(0, first.values.length)
                .filter(i -> (i % first.width + i / first.width) % 2 == 0)
                .filter(i -> !mask.covers(first.u(i % first.width), first.v(Math.floorDiv(i, first.width))))
                .filter(i -> !changedOnly || Math.abs(first.values[i] - second.values[i]) > UNCHANGED_DETAIL)
                .toArray();
    }

    /** A narrow overlap correlates well by chance, so it counts for less. */
    private static double correlate(Plane first, Plane second, int[] samples, @Nullable Warp warp) {
        double product = 0;
        double firstSquares = 1e-6;
        double secondSquares = 1e-6;
        int overlapping = 0;
        for (int i : samples) {
            double u = first.u(i % first.width);
            double v = first.v(Math.floorDiv(i, first.width));
            float other = warp == null ? second.values[i] : second.sample(warp.u(u, v), warp.v(u, v));
            if (!Float.isNaN(other)) {
                product += first.values[i] * other;
                firstSquares += first.values[i] * first.values[i];
                secondSquares += other * other;
                overlapping++;
            }
        }
        double overlap = overlapping / (samples.length + 1e-6);
        return overlap < LEAST_OVERLAP
                ? -1
                : product / Math.sqrt(firstSquares * secondSquares) * Math.pow(overlap, 0.25);
    }

    private Alignment follow(Picture before, Picture after, Motion guess, Set<Unknown> free, int level, int reach) {
        Plane target = after.level(level);
        Warp warp = guess.warp();
        boolean moved = !isStill(before, after);
        var matches = new ArrayList<Match>();
        int sought = 0;
        for (Patch patch : before.patches(level)) {
            Spot there = warp.of(patch.spot());
            if (!patch.avoids(mask) || mask.covers(there.u(), there.v()) || (moved && patch.isUnmovedIn(target))) {
                continue;
            }
            float[] surround = patch.surroundIn(target, warp, reach);
            if (surround != null) {
                sought++;
                patch.findIn(surround, warp, reach).ifPresent(matches::add);
            }
        }
        return new Alignment(RobustFit.of(matches, guess, free, target.scale), matches, sought, target.scale);
    }
}
