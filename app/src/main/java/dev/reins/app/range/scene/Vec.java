package dev.reins.app.range.scene;

/** A point or direction in metres: x is east, y is up and z is north. */
public record Vec(double x, double y, double z) {
    public static final Vec UP = new Vec(0, 1, 0);

    /** The unit vector at a compass bearing and an elevation, both in degrees. */
    public static Vec toward(double yaw, double pitch) {
        double level = Math.cos(Math.toRadians(pitch));
        return new Vec(
                Math.sin(Math.toRadians(yaw)) * level,
                Math.sin(Math.toRadians(pitch)),
                Math.cos(Math.toRadians(yaw)) * level);
    }

    public Vec plus(Vec other) {
        return new Vec(x + other.x, y + other.y, z + other.z);
    }

    public Vec minus(Vec other) {
        return new Vec(x - other.x, y - other.y, z - other.z);
    }

    public Vec times(double factor) {
        return new Vec(x * factor, y * factor, z * factor);
    }

    public double dot(Vec other) {
        return x * other.x + y * other.y + z * other.z;
    }

    public Vec cross(Vec other) {
        return new Vec(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    public double length() {
        return Math.sqrt(dot(this));
    }

    public Vec unit() {
        return times(1 / length());
    }

    public double yaw() {
        return Math.toDegrees(Math.atan2(x, z));
    }

    public double pitch() {
        return Math.toDegrees(Math.atan2(y, Math.hypot(x, z)));
    }
}
