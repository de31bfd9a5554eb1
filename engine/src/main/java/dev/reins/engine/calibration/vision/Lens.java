package dev.reins.engine.calibration.vision;

/**
 * How a game projects its world. Lengths are in picture widths.
 *
 * @param centreV how far below the picture's middle the camera points, as above a status bar it does not
 * @param shears whether looking up slides the picture down, as in older engines, instead of rotating the camera
 */
public record Lens(double focal, double centreV, boolean shears) {

    public static Lens ofFieldOfView(double degrees) {
        return new Lens(0.5 / Math.tan(Math.toRadians(degrees / 2)), 0, false);
    }

    /** The angle across this share of the picture's width. */
    public double degreesAcross(double share) {
        return 2 * Math.toDegrees(Math.atan(share / 2 / focal));
    }

    public Lens withFocal(double other) {
        return new Lens(other, centreV, shears);
    }

    /** The turn that brings a spot to the centre, for a camera with this pitch. */
    public Turn turnTo(Spot spot, double pitch) {
        Ray ray = level(spot, pitch);
        return new Turn(
                Math.toDegrees(Math.atan2(ray.right, ray.ahead)),
                Math.toDegrees(Math.atan2(ray.up, Math.hypot(ray.right, ray.ahead))) - pitch);
    }

    record Ray(double right, double up, double ahead) {}

    /** A spot's direction, as a level camera on the same heading would see it. */
    Ray level(Spot spot, double pitch) {
        return tilted(new Ray(spot.u(), centreV - spot.v(), focal), pitch);
    }

    Ray tilted(Ray ray, double degrees) {
        double sin = Math.sin(Math.toRadians(degrees));
        double cos = Math.cos(Math.toRadians(degrees));
        return shears
                ? new Ray(ray.right, ray.up + ray.ahead * sin / cos, ray.ahead)
                : new Ray(ray.right, ray.up * cos + ray.ahead * sin, ray.ahead * cos - ray.up * sin);
    }
}
