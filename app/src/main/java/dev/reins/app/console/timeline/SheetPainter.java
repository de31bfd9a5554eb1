package dev.reins.app.console.timeline;

import dev.reins.app.console.core.OwnerColours;
import dev.reins.app.console.core.Times;
import dev.reins.app.console.paint.Ink;
import dev.reins.app.console.paint.Pen;
import dev.reins.app.console.timeline.model.Lane;
import dev.reins.app.console.timeline.model.Owner;
import dev.reins.app.console.timeline.model.Pick;
import dev.reins.app.console.timeline.model.Row;
import dev.reins.app.console.timeline.model.Stretch;
import dev.reins.app.console.timeline.model.Timeline;
import dev.reins.app.console.timeline.model.Track;
import dev.reins.app.console.timeline.model.Viewport;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Draws the whole chart: the grid, each track, what is selected, the tracks' names and the ruler. */
final class SheetPainter {
    /** A tick that is this late has missed the next one, at the default rate. */
    private static final int LATE_NANOS = 4_000_000;

    private static final int LEAST_LATENESS_SCALE = 500_000;
    private static final double PAD = 12;
    private static final double HOVER_HEIGHT = 20;

    private final Timeline timeline;
    private final OwnerColours owners;
    private final RowPainter rows;

    SheetPainter(Timeline timeline, OwnerColours owners) {
        this.timeline = timeline;
        this.owners = owners;
        rows = new RowPainter(owners);
    }

    void paint(Pen pen, Sheet sheet) {
        List<Track> shown = sheet.tracks().stream()
                .filter(track -> sheet.y(track) < pen.height() && sheet.y(track) + track.height() > Sheet.RULER)
                .toList();
        long[] gridNanos = grid(sheet.view());
        for (Track track : shown) {
            pen.rect(Ink.GROUND, 0, sheet.y(track), pen.width(), track.height());
            for (long nanos : gridNanos) {
                pen.rect(
                        Ink.RULE,
                        Math.floor(sheet.x(nanos)),
                        sheet.y(track),
                        1,
                        track.content() == Track.Graph.LATENESS ? pen.height() : track.height());
            }
            paintTrack(pen, sheet, track);
        }
        pen.rect(Ink.RAISED, 0, 0, pen.width(), Sheet.RULER);
        paintRuler(pen, sheet, gridNanos);
        paintStretch(pen, sheet);
        Long playhead = sheet.playheadNanos();
        if (playhead != null) {
            double x = Math.floor(sheet.x(playhead));
            pen.rect(Ink.TEXT, x, Sheet.RULER - 6, 1, pen.height());
            pen.rounded(Ink.TEXT, x - 4, Sheet.RULER - 9, 9, 9, 3);
        }
        pen.rect(Ink.GROUND, 0, 0, Sheet.GUTTER, pen.height());
        shown.forEach(track -> paintName(pen, sheet, track));
        pen.rect(Ink.RAISED, 0, 0, Sheet.GUTTER, Sheet.RULER);
        pen.text(Ink.MUTED, Times.length(sheet.view().nanos()) + " in view", PAD, Sheet.RULER / 2, Sheet.GUTTER - PAD);
        pen.rect(Ink.EDGE, Sheet.GUTTER - 1, 0, 1, pen.height());
        pen.rect(Ink.EDGE, 0, Sheet.RULER - 1, pen.width(), 1);
        paintHover(pen, sheet.hover());
        if (sheet.focused()) {
            pen.frame(Ink.ACCENT, 0, 0, pen.width(), pen.height(), 1);
        }
    }

    private long[] grid(Viewport view) {
        long step = view.stepNanos();
        long origin = timeline.originNanos();
        long first = origin + Math.max(0, Math.ceilDiv(view.fromNanos() - origin, step)) * step;
        return LongStream.iterate(first, nanos -> nanos <= view.toNanos(), nanos -> nanos + step)
                .toArray();
    }

    private void paintRuler(Pen pen, Sheet sheet, long[] gridNanos) {
        long step = sheet.view().stepNanos();
        for (long nanos : gridNanos) {
            double x = Math.floor(sheet.x(nanos));
            pen.rect(Ink.EDGE, x, 6, 1, Sheet.RULER - 6);
            pen.text(Ink.MUTED, Times.clock(nanos - timeline.originNanos(), step), x + 5, Sheet.RULER / 2, 120);
        }
    }

    private void paintTrack(Pen pen, Sheet sheet, Track track) {
        double top = sheet.y(track);
        pen.rect(Ink.RULE, 0, top + track.height() - 1, pen.width(), 1);
        switch (track.content()) {
            case Track.Spans(Lane lane, int depth) -> {
                for (int i = 0; i < depth; i++) {
                    paintRow(pen, sheet, lane, lane.rows().get(i), top + i * Track.ROW_HEIGHT);
                }
            }
            case Track.Graph.LOOK -> {
                double zero = top + Math.floor(track.height() / 2);
                double scale = (track.height() / 2 - 3) / Math.max(1, lookPeak(sheet));
                GraphPainter.paint(pen, sheet, timeline.lookRight(), new GraphPainter.Style(Ink.ACCENT, zero, scale));
                GraphPainter.paint(pen, sheet, timeline.lookDown(), new GraphPainter.Style(Ink.SUCCESS, zero, scale));
            }
            case Track.Graph.LATENESS -> {
                double scale = (track.height() - 5) / Math.max(LEAST_LATENESS_SCALE, latenessPeak(sheet));
                if (sheet.pick() instanceof Pick.Tick(long nanos)) {
                    pen.wash(
                            Ink.ACCENT,
                            0.5,
                            Math.floor(sheet.x(nanos)) - 1,
                            top,
                            GraphPainter.barWidth(sheet.view()) + 2,
                            track.height());
                }
                GraphPainter.paint(
                        pen,
                        sheet,
                        timeline.lateness(),
                        new GraphPainter.Style(Ink.FAINT, top + track.height() - 2, scale, Ink.WARNING, LATE_NANOS));
            }
        }
    }

    private void paintRow(Pen pen, Sheet sheet, Lane lane, Row row, double top) {
        rows.paint(pen, sheet, lane, row, top);
        if (sheet.pick() instanceof Pick.Span span && span.row().equals(row)) {
            double left = Math.floor(sheet.x(span.startNanos()));
            double right = Math.max(left + 4, Math.floor(sheet.x(Math.min(span.endNanos(), sheet.edgeNanos()))));
            pen.frame(Ink.TEXT, left - 2, top - 1, right - left + 3, Track.ROW_HEIGHT + 1, 2);
        }
    }

    private static void paintHover(Pen pen, Sheet.@Nullable Hover hover) {
        if (hover != null) {
            double width = Math.min(Math.ceil(pen.widthOf(hover.text())) + 14, pen.width() / 2);
            double x = Math.min(hover.x() + 12, pen.width() - width - 2);
            double y = Math.max(0, hover.y() - HOVER_HEIGHT - 6);
            pen.rounded(Ink.TEXT, x, y, width, HOVER_HEIGHT, 4);
            pen.text(Ink.GROUND, hover.text(), x + 6, y + HOVER_HEIGHT / 2, width - 12);
        }
    }

    private static void paintStretch(Pen pen, Sheet sheet) {
        Stretch stretch = sheet.stretch();
        if (stretch != null) {
            double left = Math.floor(sheet.x(stretch.fromNanos()));
            double right = Math.floor(sheet.x(stretch.toNanos()));
            pen.wash(Ink.ACCENT, 0.14, left, 0, right - left, pen.height());
            pen.rect(Ink.ACCENT, left, Sheet.RULER - 4, right - left, 3);
            pen.rect(Ink.ACCENT, left, 0, 1, pen.height());
            pen.rect(Ink.ACCENT, right, 0, 1, pen.height());
        }
    }

    private void paintName(Pen pen, Sheet sheet, Track track) {
        double top = sheet.y(track);
        double middle = top + (track.content() instanceof Track.Spans ? Track.ROW_HEIGHT : track.height()) / 2 - 1;
        double room = Sheet.GUTTER - PAD - 6;
        pen.rect(Ink.GROUND, 0, top, Sheet.GUTTER, track.height());
        pen.rect(Ink.RULE, 0, top + track.height() - 1, Sheet.GUTTER, 1);
        switch (track.content()) {
            case Track.Spans spans -> {
                Owner owner = spans.lane().owner();
                if (owner == null) {
                    pen.text(
                            spans.lane().kind() == Lane.Kind.INPUT ? Ink.MUTED : Ink.TEXT,
                            spans.lane().name(),
                            PAD,
                            middle,
                            room);
                } else {
                    pen.rect(owners.role(owner.agent()), 0, top, 3, track.height() - 1);
                    String agent = spans.lane().kind() == Lane.Kind.AGENT ? "" : owner.agent();
                    double used = pen.text(
                                    Ink.TEXT,
                                    spans.lane().name(),
                                    PAD,
                                    middle,
                                    room - Math.min(44, pen.widthOf(agent) + 7))
                            + 6;
                    pen.text(Ink.MUTED, agent, PAD + used, middle, room - used);
                }
            }
            case Track.Graph.LOOK -> {
                pen.rect(Ink.EDGE, 0, top - 1, pen.width(), 1);
                double x = PAD + pen.text(Ink.TEXT, "Look", PAD, middle, room) + 6;
                x += pen.text(Ink.ACCENT, "dx", x, middle, room) + 4;
                pen.text(Ink.SUCCESS, "dy", x, middle, room);
                paintScale(pen, lookPeak(sheet) == 0 ? "" : "±" + lookPeak(sheet), middle);
            }
            case Track.Graph.LATENESS -> {
                pen.text(Ink.TEXT, "Tick lateness", PAD, middle, room);
                paintScale(pen, latenessPeak(sheet) == 0 ? "" : Times.length(latenessPeak(sheet)), middle);
            }
        }
    }

    private static void paintScale(Pen pen, String text, double middle) {
        pen.text(Ink.MUTED, text, Sheet.GUTTER - 8 - pen.widthOf(text), middle, Sheet.GUTTER);
    }

    private int lookPeak(Sheet sheet) {
        return Math.max(
                GraphPainter.peak(timeline.lookRight(), sheet.view()),
                GraphPainter.peak(timeline.lookDown(), sheet.view()));
    }

    private int latenessPeak(Sheet sheet) {
        return GraphPainter.peak(timeline.lateness(), sheet.view());
    }
}
