package dev.reins.engine.sight;

import boofcv.alg.filter.derivative.GradientSobel;
import boofcv.struct.image.GrayS16;
import boofcv.struct.image.GrayU8;
import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What a box of the window looked like, kept to tell whether it still shows the same thing. It compares the shapes
 * inside the box and not their colours, so a highlight, a glow or inverted text is the same, and other words are not.
 */
public final class Patch {
    private static final int MAX_SHORT_SIDE = 56;
    private static final int MAX_LONG_SIDE = 512;
    private static final int MARGIN = 5;
    /** A pressed or hovered label may shift by this much. */
    private static final int SHIFT = 2;

    private static final int TILE = 12;
    /** Sobel's answer to a step of 10 levels. Less is noise or shading. */
    private static final int FAINT = 40;

    private static final double ALIKE = 0.7;
    /** Tiles with less of the strongest tile's detail than this are background, which may move. */
    private static final double FOREGROUND_SHARE = 0.3;

    private static final int OTHER_COLOUR = 80;

    private final Rect around;
    private final Rect box;
    private final GrayU8 levels;
    private final int colour;

    /** {@code box} is in pixels of a window of that size, which {@code picture} shows whole, perhaps scaled down. */
    public Patch(Frame picture, Rect window, Rect box) {
        double pictureScale = (double) picture.width() / window.width();
        double fit = Math.min(
                (double) MAX_SHORT_SIDE / Math.min(box.width(), box.height()),
                (double) MAX_LONG_SIDE / Math.max(box.width(), box.height()));
        double scale = Math.min(pictureScale, fit);
        int margin = (int) Math.ceil(MARGIN / scale);
        Rect inPicture = Scaling.cover(box.grown(margin, margin).intersection(window), window, picture.bounds());
        around = Scaling.cover(inPicture, picture.bounds(), window);
        Frame small = picture.crop(inPicture)
                .scaledTo(atLeastThree(around.width() * scale), atLeastThree(around.height() * scale));
        this.box = Scaling.cover(box.moved(-around.x(), -around.y()), around, small.bounds());
        levels = small.luma();
        colour = meanColour(small);
    }

    public int bytes() {
        return levels.data.length;
    }

    /** {@code frame} is the window at its full size, which is the size that it had. */
    public boolean isShownIn(Frame frame) {
        Frame small = frame.crop(around).scaledTo(levels.width, levels.height);
        Slopes before = new Slopes(levels);
        Slopes now = new Slopes(small.luma());
        // The rim is left out first, as that is where glows and focus rings come and go.
        int rim = Math.min(box.width(), box.height()) / 6;
        for (Rect part : List.of(box.grown(-rim, -rim), small.bounds())) {
            if (before.hasDetailIn(part) || now.hasDetailIn(part)) {
                return alike(before, now, part);
            }
        }
        return Frame.difference(colour, meanColour(small)) < OTHER_COLOUR;
    }

    private int meanColour(Frame small) {
        return small.crop(box).scaledTo(1, 1).pixel(0, 0);
    }

    private static int atLeastThree(double pixels) {
        return (int) Math.max(3, Math.round(pixels));
    }

    private static boolean alike(Slopes before, Slopes now, Rect part) {
        List<Rect> tiles = tilesOf(part);
        double strongBefore = before.strongest(tiles);
        double strongNow = now.strongest(tiles);
        List<Rect> foreground = tiles.stream()
                .filter(tile -> before.energy(tile) >= FOREGROUND_SHARE * strongBefore
                        || now.energy(tile) >= FOREGROUND_SHARE * strongNow)
                .toList();
        for (int dy = -SHIFT; dy <= SHIFT; dy++) {
            for (int dx = -SHIFT; dx <= SHIFT; dx++) {
                Point shift = new Point(dx, dy);
                if (foreground.stream().allMatch(tile -> before.correlation(now, tile, shift) >= ALIKE)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Columns about as wide as a letter, so that one changed digit shows. */
    private static List<Rect> tilesOf(Rect part) {
        int columns = Math.max(1, part.width() / TILE);
        int rows = Math.max(1, part.height() / (3 * TILE));
        Rect grid = new Rect(0, 0, columns, rows);
        return IntStream.range(0, columns * rows)
                .mapToObj(i -> Scaling.cover(new Rect(i % columns, i / columns, 1, 1), grid, part)
                        .moved(part.x(), part.y()))
                .toList();
    }

    private static final class Slopes {
        private final GrayS16 across;
        private final GrayS16 down;

        Slopes(GrayU8 levels) {
            across = new GrayS16(levels.width, levels.height);
            down = new GrayS16(levels.width, levels.height);
            GradientSobel.process(levels, across, down, null);
        }

        boolean hasDetailIn(Rect part) {
            for (int y = part.y(); y < part.bottom(); y++) {
                for (int x = part.x(); x < part.right(); x++) {
                    if (Math.abs(across.get(x, y)) > FAINT || Math.abs(down.get(x, y)) > FAINT) {
                        return true;
                    }
                }
            }
            return false;
        }

        double strongest(List<Rect> tiles) {
            return Math.max(1, tiles.stream().mapToDouble(this::energy).max().orElseThrow());
        }

        double energy(Rect tile) {
            return product(this, tile, new Point(0, 0));
        }

        /** From 0 to 1, whichever of the two is the negative of the other. */
        double correlation(Slopes other, Rect tile, Point shift) {
            double both = energy(tile) * other.energy(tile.moved(shift.x(), shift.y()));
            return both == 0 ? 0 : Math.abs(product(other, tile, shift)) / Math.sqrt(both);
        }

        private double product(Slopes other, Rect tile, Point shift) {
            Rect whole = new Rect(0, 0, across.width, across.height);
            Rect part = tile.intersection(whole).intersection(whole.moved(-shift.x(), -shift.y()));
            int offset = shift.y() * across.width + shift.x();
            long sum = 0;
            for (int y = part.y(); y < part.bottom(); y++) {
                for (int i = y * across.width + part.x(), end = i + part.width(); i < end; i++) {
                    sum += across.data[i] * other.across.data[i + offset]
                            + (long) down.data[i] * other.down.data[i + offset];
                }
            }
            return (double) sum;
        }
    }
}
