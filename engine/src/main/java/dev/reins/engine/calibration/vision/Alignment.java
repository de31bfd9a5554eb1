package dev.reins.engine.calibration.vision;

import java.util.List;
import java.util.Set;

/** A motion, with the evidence for it. */
public final class Alignment {
    static final int FEWEST_MATCHES = 12;

    private static final double AGREES_WITHIN_PIXELS = 0.9;
    private static final double CONVINCING = 0.6;
    private static final double LEAST_AGREEMENT = 0.35;

    private final Motion motion;
    private final List<Match> matches;
    private final int sought;
    private final double scale;
    private final int agreeing;

    Alignment(Motion motion, List<Match> matches, int sought, double scale) {
        this.motion = motion;
        this.matches = matches;
        this.sought = sought;
        this.scale = scale;
        Warp warp = motion.warp();
        agreeing = (int) matches.stream()
                .filter(match -> match.missBy(warp) * scale < AGREES_WITHIN_PIXELS)
                .count();
    }

    public Motion motion() {
        return motion;
    }

    public Turn turn() {
        return motion.turn();
    }

    /** The share of the patches that should be in both pictures which are where the motion puts them. */
    public double agreement() {
        return agreeing / (double) Math.max(sought, 1);
    }

    /** The same matches, explained again from another guess. */
    public Alignment refit(Motion guess, Set<Unknown> free) {
        return new Alignment(RobustFit.of(matches, guess, free, scale), matches, sought, scale);
    }

    public boolean isConvincing() {
        return agreement() > CONVINCING;
    }

    boolean isCredible() {
        return agreeing >= FEWEST_MATCHES && agreement() >= LEAST_AGREEMENT;
    }
}
