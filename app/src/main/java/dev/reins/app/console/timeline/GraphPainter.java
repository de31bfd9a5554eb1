package dev.reins.app.console.timeline;

import dev.reins.app.console.paint.Pen;
import dev.reins.app.console.timeline.model.Series;
import dev.reins.app.console.timeline.model.Track;
import dev.reins.app.console.timeline.model.Viewport;

/** Draws a series as one bar for each column of pixels, from its least to its greatest sample there. */
final class GraphPainter {
    private static final long BAR_NANOS = 3_000_000;

    private GraphPainter() {}

    /** The largest size of any sample in view. */
    static int peak(Series series, Viewport view) {
        int from = series.firstFrom(view.fromNanos());
        int to = series.firstFrom(view.toNanos());
        return Math.max(series.high(from, to), -series.low(from, to));
    }

    static double barWidth(Viewport view) {
        return Math.clamp(Math.floor(view.width() * BAR_NANOS / (double) view.nanos()), 1, Track.WIDEST_BAR);
    }

    /** A bar takes {@code alarmInk} if it reaches {@code alarm}. */
    record Style(String ink, double zeroY, double pixelsPerUnit, String alarmInk, int alarm) {
        Style(String ink, double zeroY, double pixelsPerUnit) {
            this(ink, zeroY, pixelsPerUnit, ink, Integer.MAX_VALUE);
        }
    }

    static void paint(Pen pen, Sheet sheet, Series series, Style style) {
        Viewport view = sheet.view();
        double width = barWidth(view);
        int end = series.firstFrom(view.toNanos());
        int from = series.firstFrom(view.fromNanos());
        while (from < end) {
            double column = Math.floor(view.xOf(series.nanosAt(from)));
            int to = Math.max(from + 1, series.firstFrom(view.nanosAt(column + 1)));
            int high = series.high(from, to);
            double above = Math.ceil(high * style.pixelsPerUnit());
            double below = Math.ceil(-series.low(from, to) * style.pixelsPerUnit());
            pen.rect(
                    high >= style.alarm() ? style.alarmInk() : style.ink(),
                    Sheet.GUTTER + column,
                    style.zeroY() - above,
                    width,
                    Math.max(1, above + below));
            from = to;
        }
    }
}
