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
 * @param tracks as they are scrolled
 * @param hover what the mouse is over
 * @param playheadNanos null for a live session
 */
record Sheet(
        long revision,
        Viewport view,
        long edgeNanos,
        List<Track> tracks,
        @Nullable Hover hover,
        @Nullable Pick pick,
        @Nullable Stretch stretch,
        @Nullable Long playheadNanos,
        boolean focused) {
    static final double GUTTER = 148;
    static final double RULER = 22;

    record Hover(String text, double x, double y) {}

    /** Where on the canvas an instant is. */
    double x(long nanos) {
        return GUTTER + view.xOf(nanos);
    }

    double y(Track track) {
        return RULER + track.top();
    }
}
