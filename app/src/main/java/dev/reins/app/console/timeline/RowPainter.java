package dev.reins.app.console.timeline;

import dev.reins.app.console.core.OwnerColours;
import dev.reins.app.console.paint.Ink;
import dev.reins.app.console.paint.Pen;
import dev.reins.app.console.timeline.model.CallRecord;
import dev.reins.app.console.timeline.model.Item;
import dev.reins.app.console.timeline.model.Lane;
import dev.reins.app.console.timeline.model.Note;
import dev.reins.app.console.timeline.model.Row;
import dev.reins.app.console.timeline.model.Track;
import dev.reins.app.console.timeline.model.Viewport;

/** Draws a row of spans with work for each pixel, not each span: those too narrow to tell apart become one bar. */
final class RowPainter {
    static final double INSET = 2;
    static final double HEIGHT = Track.ROW_HEIGHT - 2 * INSET + 1;
    private static final double NARROW = 4;
    private static final double MARKER = 3;
    private static final double LEAST_LABEL = 22;

    private final OwnerColours owners;

    RowPainter(OwnerColours owners) {
        this.owners = owners;
    }

    void paint(Pen pen, Sheet sheet, Lane lane, Row row, double rowTop) {
        Viewport view = sheet.view();
        double top = rowTop + INSET - 1;
        boolean markers = lane.kind() == Lane.Kind.REFUSALS;
        String barInk = "";
        double barLeft = 0;
        double barRight = 0;
        int i = row.firstEndingFrom(view.fromNanos());
        while (i < row.size() && row.start(i) <= view.toNanos()) {
            boolean instant = row.end(i) == row.start(i);
            double left = Math.floor(sheet.x(row.start(i)));
            double right = Math.max(
                    left + (instant ? MARKER : 1), Math.floor(sheet.x(Math.min(row.end(i), sheet.edgeNanos()))));
            String ink = inkOf(lane, row.item(i));
            int next = i + 1;
            if (right - left >= NARROW) {
                paintWide(pen, lane, row.item(i), ink, left, top, right - left);
            } else {
                if (!ink.equals(barInk) || left > barRight) {
                    paintBar(pen, barInk, barLeft, barRight, top);
                    barInk = ink;
                    barLeft = left;
                }
                barRight = right;
                next = Math.max(next, row.firstEndingFrom(view.nanosAt(left + 1 - Sheet.GUTTER)));
                double room = (next < row.size() ? sheet.x(row.start(next)) : pen.width()) - right - 8;
                if (instant && lane.kind() != Lane.Kind.INPUT && room > 2 * LEAST_LABEL && next == i + 1) {
                    String label = markers && row.item(i) instanceof CallRecord call
                            ? call.verdict()
                            : row.item(i).title();
                    pen.text(
                            markers && row.item(i) instanceof CallRecord ? ink : Ink.MUTED,
                            label,
                            right + 4,
                            top + HEIGHT / 2,
                            room);
                }
            }
            i = next;
        }
        paintBar(pen, barInk, barLeft, barRight, top);
    }

    private static void paintBar(Pen pen, String ink, double left, double right, double top) {
        if (right > left) {
            pen.rect(ink, left, top, right - left, HEIGHT);
        }
    }

    /** A state, and an action that did not run its course, are drawn hollow, so that colour is not the only sign. */
    private static void paintWide(Pen pen, Lane lane, Item item, String ink, double left, double top, double width) {
        boolean cutShort = lane.holdsActions()
                && item instanceof CallRecord call
                && (call.outcome().isFault() || call.outcome() == CallRecord.Outcome.CANCELLED);
        boolean hollow = cutShort || !lane.holdsActions();
        if (hollow) {
            pen.wash(ink, lane.kind() == Lane.Kind.INPUT ? 0.42 : 0.16, left, top, width - 1, HEIGHT);
            pen.rect(ink, left, top, 2, HEIGHT);
        } else {
            pen.rect(ink, left, top, width - 1, HEIGHT);
        }
        if (cutShort) {
            pen.frame(ink, left, top, width - 1, HEIGHT, 1);
        }
        double from = Math.max(left, Sheet.GUTTER) + 5;
        double room = left + width - from - 3;
        if (room > LEAST_LABEL) {
            String label = item instanceof CallRecord call ? labelOf(lane, call, cutShort) : item.title();
            pen.text(hollow ? Ink.TEXT : Ink.ON_OWNER, label, from, top + HEIGHT / 2, room);
        }
    }

    private static String labelOf(Lane lane, CallRecord call, boolean cutShort) {
        String deed = cutShort ? call.label() + " · " + call.verdict() : call.label();
        return switch (lane.kind()) {
            case INPUT -> call.owner().subgoal();
            case AGENT -> call.owner().subgoal() + " · " + deed;
            default -> deed;
        };
    }

    private String inkOf(Lane lane, Item item) {
        return switch (item) {
            case CallRecord call ->
                call.outcome().isFault() && lane.kind() != Lane.Kind.INPUT
                        ? Ink.DANGER
                        : owners.role(call.owner().agent());
            case Note note ->
                switch (note.tone()) {
                    case ARMED -> Ink.SUCCESS;
                    case MANUAL -> Ink.ACCENT;
                    case PAUSED, PROMPT -> Ink.WARNING;
                    case HALTED -> Ink.DANGER;
                    case NOTICE -> Ink.FAINT;
                };
        };
    }
}
