package dev.reins.engine.calibration.vision;

/** One thing, where each of two pictures shows it. */
record Match(Spot before, Spot after) {

    /** How far it is from where the warp puts it, in picture widths. */
    double missBy(Warp warp) {
        Spot expected = warp.of(before);
        double miss = Math.hypot(expected.u() - after.u(), expected.v() - after.v());
        return Double.isNaN(miss) ? 1 : miss;
    }
}
