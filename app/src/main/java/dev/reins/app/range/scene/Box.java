package dev.reins.app.range.scene;

/** A solid block, aligned with the axes. */
public record Box(Vec low, Vec high) {

    static Box standing(double x, double z, double width, double depth, double base, double top) {
        return new Box(new Vec(x - width / 2, base, z - depth / 2), new Vec(x + width / 2, top, z + depth / 2));
    }

    /** Whether the box lies across the straight line from {@code start} to {@code start + span}. */
    boolean blocks(Vec start, Vec span) {
        double x1 = (low.x() - start.x()) / span.x();
        double x2 = (high.x() - start.x()) / span.x();
        double y1 = (low.y() - start.y()) / span.y();
        double y2 = (high.y() - start.y()) / span.y();
        double z1 = (low.z() - start.z()) / span.z();
        double z2 = (high.z() - start.z()) / span.z();
        double enters = Math.max(Math.max(Math.min(x1, x2), Math.min(y1, y2)), Math.min(z1, z2));
        double leaves = Math.min(Math.min(Math.max(x1, x2), Math.max(y1, y2)), Math.max(z1, z2));
        return Math.max(enters, 0) < Math.min(leaves, 1);
    }

    double distanceTo(Vec point) {
        double dx = point.x() - Math.clamp(point.x(), low.x(), high.x());
        double dy = point.y() - Math.clamp(point.y(), low.y(), high.y());
        double dz = point.z() - Math.clamp(point.z(), low.z(), high.z());
        return Math.sqrt(dx * dx + dy * dy + dz * dz);
    }
}
