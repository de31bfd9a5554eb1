package dev.reins.engine.sight.detect;

import dev.reins.engine.geometry.Rect;
import dev.reins.engine.sight.Frame;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the box that is drawn around a label, by walking outwards from it to the first straight edges. */
final class Outlines {
    /** A flat theme's edges are faint; on a textured face only strong ones mean anything. */
    private static final int[] STEPS = {9, 24, 60};

    private static final double STRAIGHT = 0.85;
    /** More than the grain of a face reaches by chance. */
    private static final double CLOSED = 0.95;

    private static final double CALM = 0.6;
    private static final int MAX_HEIGHTS_ABOVE = 10;
    private static final int MAX_HEIGHTS_BESIDE = 60;
    private static final int SAMPLES = 24;

    private final Frame frame;

    Outlines(Frame frame) {
        this.frame = frame;
    }

    Optional<Rect> around(Rect label) {
        return IntStream.of(STEPS)
                .mapToObj(step -> around(label, step))
                .flatMap(Optional::stream)
                .findFirst();
    }

    /** Whether an upright edge as tall as the label lies between it and the column. */
    boolean parts(Rect label, int x) {
        boolean toTheLeft = x < label.x();
        // A point on the edge itself is still on the button.
        int reach = (toTheLeft ? label.x() - x : x - label.right()) - label.height() / 2;
        Rect band = label.grown(0, label.height() / 3).intersection(frame.bounds());
        return walk(toTheLeft ? label.x() - 2 : label.right() + 1, toTheLeft ? -1 : 1, reach, Axis.X, band, STEPS[1])
                >= 0;
    }

    private enum Axis {
        X,
        Y
    }

    private Optional<Rect> around(Rect label, int step) {
        int size = label.height();
        int top = walk(label.y() - 2, -1, MAX_HEIGHTS_ABOVE * size, Axis.Y, label, step);
        int bottom = top < 0 ? -1 : walk(label.bottom() + 1, 1, MAX_HEIGHTS_ABOVE * size, Axis.Y, label, step);
        if (bottom < 0) {
            return Optional.empty();
        }
        Rect column = Rect.between(label.x(), top, label.right(), bottom + 1);
        int left = side(label.x() - 2, -1, size, column, step);
        int right = side(label.right() + 1, 1, size, column, step);
        if (left < 0 || right < 0) {
            return Optional.empty();
        }
        Rect face = Rect.between(left, top, right + 1, bottom + 1);
        Rect betweenCorners = face.grown(-Math.min(face.height() / 2, face.width() / 4), 0);
        boolean closed = isRim(top, -1, betweenCorners, step) && isRim(bottom, 1, betweenCorners, step);
        return closed ? Optional.of(face.grown(1, 1).intersection(frame.bounds())) : Optional.empty();
    }

    /** In rough texture every row is an edge, so a rim must also have calm on one side. */
    private boolean isRim(int y, int outwards, Rect span, int step) {
        return share(y, outwards, Axis.Y, span, step) >= CLOSED
                && IntStream.of(y - 2 * outwards, y + 2 * outwards)
                        .anyMatch(beside -> isInside(beside, outwards, Axis.Y)
                                && share(beside, outwards, Axis.Y, span, step) < CALM);
    }

    /** Where an upright edge comes, or else where the top and bottom ones both end, as they do at a round end. */
    private int side(int from, int direction, int size, Rect column, int step) {
        Rect middle = column.grown(0, -column.height() / 8);
        int upright = walk(from, direction, MAX_HEIGHTS_BESIDE * size, Axis.X, middle, step);
        int x = from;
        while (x != upright
                && isInside(x, direction, Axis.X)
                && (isEdge(x, column.y(), 0, -1, step) || isEdge(x, column.bottom() - 1, 0, 1, step))) {
            x += direction;
        }
        if (x == upright || (upright >= 0 && Math.abs(upright - x) <= column.height() / 2)) {
            return upright;
        }
        Rect waist = new Rect(0, column.centre().y() - 1, 1, 3);
        int end = walk(x, direction, column.height() * 2 / 3, Axis.X, waist, step);
        return end >= 0 ? end : upright;
    }

    /** The last position before an edge that runs right across the band; -1 if there is none within reach. */
    private int walk(int from, int direction, int reach, Axis axis, Rect band, int step) {
        for (int at = from, walked = 0; walked < reach && isInside(at, direction, axis); at += direction, walked++) {
            if (share(at, direction, axis, band, step) >= STRAIGHT) {
                return at;
            }
        }
        return -1;
    }

    private boolean isInside(int at, int direction, Axis axis) {
        int ahead = at + 2 * direction;
        return Math.min(at, ahead) >= 0 && Math.max(at, ahead) < (axis == Axis.X ? frame.width() : frame.height());
    }

    private double share(int at, int direction, Axis axis, Rect band, int step) {
        int hits = 0;
        for (int i = 0; i < SAMPLES; i++) {
            boolean hit = axis == Axis.X
                    ? isEdge(at, band.y() + (2 * i + 1) * band.height() / (2 * SAMPLES), direction, 0, step)
                    : isEdge(band.x() + (2 * i + 1) * band.width() / (2 * SAMPLES), at, 0, direction, step);
            hits += hit ? 1 : 0;
        }
        return (double) hits / SAMPLES;
    }

    private boolean isEdge(int x, int y, int dx, int dy, int step) {
        int pixel = frame.pixel(x, y);
        return Frame.difference(pixel, frame.pixel(x + dx, y + dy)) >= step
                || Frame.difference(pixel, frame.pixel(x + 2 * dx, y + 2 * dy)) >= step;
    }
}
