package dev.reins.engine.calibration.vision;

/** The homography that a {@link Motion} makes of a picture. What ends up behind the camera is NaN. */
final class Warp {
    private final Lens.Ray origin;
    private final Lens.Ray perU;
    private final Lens.Ray perV;

    Warp(Lens.Ray origin, Lens.Ray atUnitU, Lens.Ray atUnitV) {
        this.origin = origin;
        perU = from(origin, atUnitU);
        perV = from(origin, atUnitV);
    }

    double u(double u, double v) {
        return (origin.right() + perU.right() * u + perV.right() * v) / depth(u, v);
    }

    double v(double u, double v) {
        return (origin.up() + perU.up() * u + perV.up() * v) / depth(u, v);
    }

    Spot of(Spot spot) {
        return new Spot(u(spot.u(), spot.v()), v(spot.u(), spot.v()));
    }

    private double depth(double u, double v) {
        double depth = origin.ahead() + perU.ahead() * u + perV.ahead() * v;
        return depth > 0 ? depth : Double.NaN;
    }

    private static Lens.Ray from(Lens.Ray start, Lens.Ray end) {
        return new Lens.Ray(end.right() - start.right(), end.up() - start.up(), end.ahead() - start.ahead());
    }
}
