package dev.reins.engine.calibration.vision;

import java.util.List;
import java.util.Set;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/** Fits a motion to matches by Gauss-Newton, heeding less and less those that disagree, such as a monster's. */
final class RobustFit {
    private static final double[] TOLERANCES_PIXELS = {4, 2, 1.2, 0.8, 0.6, 0.6, 0.6};
    private static final double NOISE_PIXELS = 0.4;
    private static final double DERIVATIVE_STEP = 1e-6;

    private RobustFit() {}

    /** {@code scale} is the pixels in a picture width at the size where the matches were made. */
    static Motion of(List<Match> matches, Motion guess, Set<Unknown> free, double scale) {
        List<Unknown> unknowns = free.stream().sorted().toList();
        var moved = new DMatrixRMaj(unknowns.size(), 1);
        Motion motion = guess;
        for (double tolerance : TOLERANCES_PIXELS) {
            var normal = CommonOps_DDRM.identity(unknowns.size());
            var pull = new DMatrixRMaj(unknowns.size(), 1);
            CommonOps_DDRM.changeSign(moved, pull);
            accumulate(matches, motion, unknowns, scale, tolerance, normal, pull);
            var step = new DMatrixRMaj(unknowns.size(), 1);
            if (!CommonOps_DDRM.solve(normal, pull, step) || !Double.isFinite(CommonOps_DDRM.elementSum(step))) {
                break;
            }
            CommonOps_DDRM.addEquals(moved, step);
            for (int i = 0; i < unknowns.size(); i++) {
                motion = unknowns.get(i).nudge(motion, step.get(i));
            }
        }
        return motion;
    }

    private static void accumulate(
            List<Match> matches,
            Motion motion,
            List<Unknown> unknowns,
            double scale,
            double tolerance,
            DMatrixRMaj normal,
            DMatrixRMaj pull) {
        Warp warp = motion.warp();
        List<Warp> nudged = unknowns.stream()
                .map(unknown -> unknown.nudge(motion, DERIVATIVE_STEP).warp())
                .toList();
        double[] perU = new double[unknowns.size()];
        double[] perV = new double[unknowns.size()];
        for (Match match : matches) {
            Spot expected = warp.of(match.before());
            double missU = match.after().u() - expected.u();
            double missV = match.after().v() - expected.v();
            double doubt = 1 + (missU * missU + missV * missV) * scale * scale / (tolerance * tolerance);
            double weight = scale * scale / (doubt * doubt * NOISE_PIXELS * NOISE_PIXELS);
            if (Double.isNaN(weight)) {
                continue;
            }
            for (int i = 0; i < perU.length; i++) {
                Spot moved = nudged.get(i).of(match.before());
                perU[i] = (moved.u() - expected.u()) / DERIVATIVE_STEP;
                perV[i] = (moved.v() - expected.v()) / DERIVATIVE_STEP;
            }
            for (int i = 0; i < perU.length; i++) {
                pull.add(i, 0, weight * (perU[i] * missU + perV[i] * missV));
                for (int j = 0; j < perU.length; j++) {
                    normal.add(i, j, weight * (perU[i] * perU[j] + perV[i] * perV[j]));
                }
            }
        }
    }
}
