package dev.reins.engine.motion;

import dev.reins.engine.geometry.Point;
import java.util.List;
import java.util.stream.LongStream;

/** A curve from one pixel to another that starts and ends slowly, and takes longer for a far or small target. */
public record PointerPath(Point from, Step.Travel travel) {
    private static final long BASE_NANOS = 40_000_000;
    private static final long NANOS_FOR_EACH_BIT = 35_000_000;

    /** Fitts's law: time grows with the logarithm of distance over size. */
    public long nanos() {
        double distance = from.distanceTo(travel.to());
        double bits = Math.log1p(distance / travel.size()) / Math.log(2);
        return distance == 0 ? 0 : BASE_NANOS + Math.round(bits * NANOS_FOR_EACH_BIT);
    }

    /** Each point that the pointer rests on from then on, if it moves once a period. */
    public List<Point> pointsFrom(long elapsedNanos, long periodNanos) {
        return LongStream.iterate(elapsedNanos, at -> at < nanos() + periodNanos, at -> at + periodNanos)
                .mapToObj(this::at)
                .toList();
    }

    public Point at(long elapsedNanos) {
        if (elapsedNanos >= nanos()) {
            return travel.to();
        }
        double time = (double) elapsedNanos / nanos();
        double along = time * time * time * (10 - 15 * time + 6 * time * time);
        double aside = travel.bend() * 4 * along * (1 - along);
        int dx = travel.to().x() - from.x();
        int dy = travel.to().y() - from.y();
        return from.plus((int) Math.round(dx * along - dy * aside), (int) Math.round(dy * along + dx * aside));
    }
}
