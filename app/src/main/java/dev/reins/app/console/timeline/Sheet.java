package dev.reins.app.console.timeline;

import dev.reins.app.console.timeline.model.Pick;
import dev.reins.app.console.timeline.model.Stretch;
import dev.reins.app.console.timeline.model.Track;
import dev.reins.app.console.timeline.model.Viewport;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that one painting of the chart depends on.
 *
 * @param scroll how far the tracks are moved up
 * @param playheadNanos null for a live session
 */
record Sheet(
        long revision,
        Viewport view,
        long edgeNanos,
        List<Track> tracks,
        double scroll,
        @Nullable Pick pick,
        @Nullable Stretch stretch,
        @Nullable Long playheadNanos,
        boolean focused) {
    static final double GUTTER = 148;
    static final double RULER = 22;

    /** Where on the canvas an instant is. */
    double x(long nanos) {
        return GUTTER + view.xOf(nanos);
    }

    double y(Track track) {
        return RULER + track.top() - scroll;
    }
}
