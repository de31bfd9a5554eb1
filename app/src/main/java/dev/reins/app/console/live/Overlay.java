package dev.reins.app.console.live;

import dev.reins.app.console.timeline.model.Glance;
import dev.reins.app.console.timeline.model.Series;
import dev.reins.app.console.timeline.model.Timeline;
import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Region;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What is drawn over a picture. Boxes are shares of the window, and points are its pixels. */
public record Overlay(List<Box> boxes, Motion motion) {
    public static final Overlay NONE = new Overlay(List.of(), Motion.NONE);

    public enum Kind {
        MARK,
        REGION,
        GATE
    }

    public record Box(Kind kind, String label, Region region) {}

    /**
     * Where the mouse has just been.
     *
     * @param path the pointer's latest points, ending where it rests; empty while the mouse steers the camera
     * @param aim null while the mouse moves a pointer
     */
    public record Motion(List<Point> path, @Nullable Glance aim) {
        static final Motion NONE = new Motion(List.of(), null);
        private static final long TRAIL_NANOS = 1_200_000_000;

        public static Motion at(Timeline timeline, long nanos) {
            long looked = Math.max(latest(timeline.lookRight(), nanos), latest(timeline.lookDown(), nanos));
            Series xs = timeline.pointerX();

            if (looked > latest(xs, nanos)) {
                return new Motion(List.of(), Glance.at(timeline, nanos));
            }
            int end = xs.firstFrom(nanos + 1);
            return new Motion(
                    IntStream.range(Math.max(0, Math.min(end - 1, xs.firstFrom(nanos - TRAIL_NANOS))), end)
                            .mapToObj(i -> timeline.pointerAt(xs.nanosAt(i)))
                            .flatMap(Optional::stream)
                            .toList(),
                    null);
        }

        private static long latest(Series series, long nanos) {
            int end = series.firstFrom(nanos + 1);
            return end == 0 ? Long.MIN_VALUE : series.nanosAt(end - 1);
        }
    }
}
