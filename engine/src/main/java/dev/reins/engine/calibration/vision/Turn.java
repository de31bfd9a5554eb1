package dev.reins.engine.calibration.vision;

/** Degrees right and up. */
public record Turn(double yaw, double pitch) {
    public static final Turn NONE = new Turn(0, 0);

    public Turn plus(Turn other) {
        return new Turn(yaw + other.yaw, pitch + other.pitch);
    }

    public Turn minus(Turn other) {
        return new Turn(yaw - other.yaw, pitch - other.pitch);
    }

    public Turn times(double factor) {
        return new Turn(yaw * factor, pitch * factor);
    }

    public double size() {
        return Math.hypot(yaw, pitch);
    }

    /** The same heading, reached by at most half a turn. */
    public Turn shortest() {
        return new Turn(Math.IEEEremainder(yaw, 360), pitch);
    }
}
