package dev.reins.app.range.scene;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Draws surfaces in true perspective. For each row it finds the nearest surface at every pixel, then textures each
 * pixel once. A surface's inverse depth, and its texture position over depth, are linear on the screen, so nothing
 * needs clipping.
 */
public final class Renderer {
    /** Pixels between exact texture positions; those between are interpolated. */
    private static final int SPAN = 16;

    /** Lets neighbouring surfaces overlap a little, so that no crack opens between them. */
    private static final double OVERLAP_PIXELS = 0.05;

    private record Linear(double perX, double perY, double constant) {
        double at(double x, double y) {
            return perX * x + perY * y + constant;
        }

        Linear minus(Linear other) {
            return new Linear(perX - other.perX, perY - other.perY, constant - other.constant);
        }
    }

    private record Projected(Surface surface, Linear nearness, Linear across, Linear down, List<Linear> edges) {}

    private final int[] pixels;
    private final int width;
    private final int height;
    private final float[] nearest;
    private final int[] owner;

    /** Draws into rows of 0xRRGGBB pixels. */
    public Renderer(int[] pixels, int width, int height) {
        this.pixels = pixels;
        this.width = width;
        this.height = height;
        nearest = new float[width];
        owner = new int[width];
    }

    /** Angles are in degrees, and the field of view is the horizontal one. */
    public void draw(List<Surface> surfaces, Vec eye, double yaw, double pitch, double fieldOfView) {
        Vec right = Vec.toward(yaw + 90, 0);
        Vec down = Vec.toward(yaw, pitch - 90);
        Vec firstRay = Vec.toward(yaw, pitch)
                .times(width / 2.0 / Math.tan(Math.toRadians(fieldOfView / 2)))
                .minus(right.times((width - 1) / 2.0))
                .minus(down.times((height - 1) / 2.0));
        Function<Vec, Linear> onScreen = v -> new Linear(v.dot(right), v.dot(down), v.dot(firstRay));
        var visible = new ArrayList<Projected>();
        for (Surface surface : surfaces) {
            project(surface, eye, onScreen).ifPresent(visible::add);
        }
        for (int y = 0; y < height; y++) {
            drawRow(visible, y);
        }
    }

    private Optional<Projected> project(Surface surface, Vec eye, Function<Vec, Linear> onScreen) {
        Panel panel = surface.panel();
        Vec corner = panel.corner().minus(eye);
        Vec normal = panel.across().cross(panel.down());
        double volume = corner.dot(normal);
        if (volume >= 0) {
            return Optional.empty();
        }
        Linear nearness = onScreen.apply(normal.times(1 / volume));
        Linear across = onScreen.apply(panel.down().cross(corner).times(1 / volume));
        Linear down = onScreen.apply(corner.cross(panel.across()).times(1 / volume));
        var edges = List.of(across, down, nearness.minus(across), nearness.minus(down));
        for (Linear edge : edges) {
            if (edge.at(edge.perX > 0 ? width : 0, edge.perY > 0 ? height : 0) < 0) {
                return Optional.empty();
            }
        }
        return Optional.of(new Projected(surface, nearness, across, down, edges));
    }

    private void drawRow(List<Projected> visible, int y) {
        Arrays.fill(nearest, 0);
        Arrays.fill(owner, -1);
        for (int i = 0; i < visible.size(); i++) {
            claim(visible.get(i), i, y);
        }
        int start = 0;
        while (start < width) {
            int end = start + 1;
            int limit = Math.min(width, start + SPAN);
            while (end < limit && owner[end] == owner[start]) {
                end++;
            }
            if (owner[start] >= 0) {
                shade(visible.get(owner[start]), start, end, y);
            }
            start = end;
        }
    }

    private void claim(Projected shape, int index, int y) {
        double first = 0;
        double last = width - 1;
        for (Linear edge : shape.edges) {
            double atLeft = edge.at(0, y);
            if (edge.perX > 0) {
                first = Math.max(first, -atLeft / edge.perX - OVERLAP_PIXELS);
            } else if (edge.perX < 0) {
                last = Math.min(last, -atLeft / edge.perX + OVERLAP_PIXELS);
            } else if (atLeft < 0) {
                return;
            }
        }
        if (first > last) {
            return;
        }
        int from = (int) Math.ceil(first);
        int to = (int) last;
        if (shape.surface.round()) {
            while (from <= to && outsideDisc(shape, from, y)) {
                from++;
            }
            while (from <= to && outsideDisc(shape, to, y)) {
                to--;
            }
        }
        float nearness = (float) shape.nearness.at(from, y);
        float step = (float) shape.nearness.perX;
        for (int x = from; x <= to; x++, nearness += step) {
            if (nearness > nearest[x]) {
                nearest[x] = nearness;
                owner[x] = index;
            }
        }
    }

    private static boolean outsideDisc(Projected shape, int x, int y) {
        double depth = 1 / shape.nearness.at(x, y);
        double across = shape.across.at(x, y) * depth - 0.5;
        double down = shape.down.at(x, y) * depth - 0.5;
        return across * across + down * down > 0.25;
    }

    private void shade(Projected shape, int start, int end, int y) {
        double depth = 1 / shape.nearness.at(start, y);
        double across = shape.across.at(start, y) * depth;
        double down = shape.down.at(start, y) * depth;
        Texture full = shape.surface.texture();
        double perColumn = Math.abs(shape.across.perX - across * shape.nearness.perX) * full.width
                + Math.abs(shape.down.perX - down * shape.nearness.perX) * full.height;
        double perRow = Math.abs(shape.across.perY - across * shape.nearness.perY) * full.width
                + Math.abs(shape.down.perY - down * shape.nearness.perY) * full.height;
        Texture texture = full.reducedFor(Math.max(perColumn, perRow) * 0.6 * depth);

        double endDepth = 1 / shape.nearness.at(end - 1, y);
        int steps = Math.max(1, end - 1 - start);
        int column = texture.column(across);
        int row = texture.row(down);
        int columnStep = (texture.column(shape.across.at(end - 1, y) * endDepth) - column) / steps;
        int rowStep = (texture.row(shape.down.at(end - 1, y) * endDepth) - row) / steps;
        for (int at = y * width + start; at < y * width + end; at++, column += columnStep, row += rowStep) {
            pixels[at] = texture.sample(column, row);
        }
    }
}
