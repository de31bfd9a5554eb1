package dev.reins.engine.calibration.vision;

/**
 * A camera turning on the spot.
 *
 * @param pitch degrees above the horizon before the turn; a pitched camera's picture rolls as it yaws
 */
public record Motion(Lens lens, double pitch, Turn turn) {

    public Motion withTurn(Turn other) {
        return new Motion(lens, pitch, other);
    }

    public double pitchAfter() {
        return pitch + turn.pitch();
    }

    Warp warp() {
        Lens.Ray origin = after(new Spot(0, 0));
        return new Warp(origin, after(new Spot(1, 0)), after(new Spot(0, 1)));
    }

    /** Where a spot of the first picture is in the second, as {@code (right / ahead, up / ahead)}. */
    private Lens.Ray after(Spot spot) {
        Lens.Ray level = lens.level(spot, pitch);
        double sin = Math.sin(Math.toRadians(turn.yaw()));
        double cos = Math.cos(Math.toRadians(turn.yaw()));
        Lens.Ray seen = lens.tilted(
                new Lens.Ray(
                        level.right() * cos - level.ahead() * sin,
                        level.up(),
                        level.ahead() * cos + level.right() * sin),
                -pitchAfter());
        return new Lens.Ray(
                seen.right() * lens.focal(), lens.centreV() * seen.ahead() - seen.up() * lens.focal(), seen.ahead());
    }
}
