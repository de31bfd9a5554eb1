package dev.reins.engine.sight.detect;

import boofcv.abst.distort.FDistort;
import boofcv.alg.misc.ImageMiscOps;
import boofcv.struct.image.GrayU8;
import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.sight.Frame;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/** A line as a reader likes it: dark on white, at one size, with a margin. */
final class Print {
    private static final int HEIGHT = 30;
    private static final int MIDDLE_HEIGHT = 20;
    private static final int SMALL_HEIGHT = 14;
    private static final int LARGE = 24;
    private static final int MARGIN = 8;
    private static final int WHITE = 255;
    private static final int PALE = 170;

    /** A row with less colour than this holds no ink. */
    private static final int FAINTEST_INK = 80;

    private Print() {}

    static GrayU8 of(Line line, Frame frame) {
        return onPaper(levelsOf(line, frame, HEIGHT), line, HEIGHT);
    }

    /** Heavy and ornate letters read better thinned, or so small that their ornament is lost. */
    static List<GrayU8> plainer(Line line, Frame frame) {
        if (line.box().height() < LARGE) {
            return List.of();
        }
        return List.of(
                onPaper(thinned(levelsOf(line, frame, HEIGHT)), line, HEIGHT),
                onPaper(levelsOf(line, frame, MIDDLE_HEIGHT), line, MIDDLE_HEIGHT),
                onPaper(levelsOf(line, frame, SMALL_HEIGHT), line, SMALL_HEIGHT));
    }

    /** For letters with a rim, beyond which the scenery may be as dark as they are. */
    static GrayU8 withoutScenery(Line line, Frame frame) {
        if (isShaded(line)) {
            return of(line, frame);
        }
        GrayU8 levels = levelsOf(line, frame, HEIGHT);
        Deque<Point> reached = new ArrayDeque<>();
        for (int x = 0; x < levels.width; x++) {
            reached.add(new Point(x, 0));
            reached.add(new Point(x, levels.height - 1));
        }
        for (int y = 0; y < levels.height; y++) {
            reached.add(new Point(0, y));
            reached.add(new Point(levels.width - 1, y));
        }
        for (Point at = reached.poll(); at != null; at = reached.poll()) {
            if (levels.isInBounds(at.x(), at.y()) && levels.get(at.x(), at.y()) < PALE) {
                levels.set(at.x(), at.y(), WHITE);
                reached.addAll(List.of(at.plus(1, 0), at.plus(-1, 0), at.plus(0, 1), at.plus(0, -1)));
            }
        }
        return onPaper(levels, line, HEIGHT);
    }

    /** Dots and accents are too small to have been taken for letters, so the cut is a little larger than the line. */
    private static Rect cutFor(Line line) {
        int height = line.box().height();
        return line.box().grown(Math.max(2, height / 5), isShaded(line) ? 1 : Math.max(2, height / 8));
    }

    private static boolean isShaded(Line line) {
        return line.channel() == Channel.SATURATION && !line.isDark();
    }

    private static GrayU8 levelsOf(Line line, Frame frame, int height) {
        Frame cut = frame.crop(cutFor(line).intersection(frame.bounds()))
                .fittedTo(Integer.MAX_VALUE, heightOf(line, height));
        if (isShaded(line)) {
            return shaded(line, cut);
        }
        GrayU8 levels = line.channel().of(cut);
        for (int i = 0; i < levels.data.length; i++) {
            levels.data[i] = (byte) between(levels.data[i] & 0xFF, line.ink(), line.ground());
        }
        return levels;
    }

    /** Saturation tells the letters from the scenery, and their chroma, evened out row by row, from their dark rims. */
    private static GrayU8 shaded(Line line, Frame cut) {
        GrayU8 saturation = Channel.SATURATION.of(cut);
        GrayU8 levels = Channel.CHROMA.of(cut);
        for (int y = 0; y < levels.height; y++) {
            int ink = Math.max(FAINTEST_INK, strongIn(levels, y));
            for (int x = 0; x < levels.width; x++) {
                levels.set(
                        x,
                        y,
                        Math.max(
                                between(levels.get(x, y), ink, 0),
                                between(saturation.get(x, y), line.ink() * 9 / 10, line.ink() * 2 / 3)));
            }
        }
        return levels;
    }

    private static int between(int level, int black, int white) {
        return Math.clamp((level - black) * WHITE / (white - black), 0, WHITE);
    }

    private static int strongIn(GrayU8 levels, int y) {
        return IntStream.range(0, levels.width)
                .map(x -> levels.get(x, y))
                .sorted()
                .toArray()[levels.width * 9 / 10];
    }

    private static GrayU8 thinned(GrayU8 levels) {
        for (int y = 0; y < levels.height - 1; y++) {
            for (int x = 0; x < levels.width - 1; x++) {
                levels.set(
                        x,
                        y,
                        Math.max(
                                Math.max(levels.get(x, y), levels.get(x + 1, y)),
                                Math.max(levels.get(x, y + 1), levels.get(x + 1, y + 1))));
            }
        }
        return levels;
    }

    /** Of the cut, when its letters have this height. */
    private static int heightOf(Line line, int height) {
        return cutFor(line).height() * height / line.box().height();
    }

    private static GrayU8 onPaper(GrayU8 levels, Line line, int height) {
        int rows = heightOf(line, height);
        GrayU8 sized = new GrayU8(Math.max(1, levels.width * rows / levels.height), rows);
        new FDistort(levels, sized).scaleExt().apply();
        GrayU8 paper = new GrayU8(sized.width + 2 * MARGIN, sized.height + 2 * MARGIN);
        ImageMiscOps.fill(paper, WHITE);
        ImageMiscOps.copy(0, 0, MARGIN, MARGIN, sized.width, sized.height, sized, paper);
        return paper;
    }
}
