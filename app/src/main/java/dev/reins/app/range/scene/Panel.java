package dev.reins.app.range.scene;

/**
 * A rectangle in space, seen from one side.
 *
 * @param corner its top left, to someone who faces it
 */
public record Panel(Vec corner, Vec across, Vec down) {

    /** An upright panel, as seen by someone who looks along the bearing. */
    public static Panel upright(Vec centre, double bearing, double width, double height) {
        Vec across = Vec.toward(bearing + 90, 0).times(width);
        Vec down = Vec.UP.times(-height);
        return new Panel(centre.minus(across.plus(down).times(0.5)), across, down);
    }

    Vec at(double shareAcross, double shareDown) {
        return corner.plus(across.times(shareAcross)).plus(down.times(shareDown));
    }

    Vec normal() {
        return across.cross(down).unit();
    }
}
