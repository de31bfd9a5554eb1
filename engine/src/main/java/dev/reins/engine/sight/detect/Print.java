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

/** A line as a reader likes it: dark on white, at one size, with a margin. */
final class Print {
    private static final int HEIGHT = 30;
    private static final int MARGIN = 8;
    private static final int WHITE = 255;
    private static final int PALE = 170;

    private Print() {}

    static GrayU8 of(Line line, Frame frame) {
        return onPaper(levelsOf(line, frame), line);
    }

    /** For letters with a rim, beyond which the scenery may be as dark as they are. */
    static GrayU8 withoutScenery(Line line, Frame frame) {
        GrayU8 levels = levelsOf(line, frame);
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
        return onPaper(levels, line);
    }

    /** Dots and accents are too small to have been taken for letters, so the cut is a little larger than the line. */
    private static Rect cutFor(Line line) {
        int height = line.box().height();
        return line.box().grown(Math.max(2, height / 5), Math.max(2, height / 8));
    }

    private static GrayU8 levelsOf(Line line, Frame frame) {
        Frame cut = frame.crop(cutFor(line).intersection(frame.bounds()));
        GrayU8 levels = line.channel().of(cut.fittedTo(Integer.MAX_VALUE, heightOf(line)));
        for (int i = 0; i < levels.data.length; i++) {
            int level = ((levels.data[i] & 0xFF) - line.ink()) * WHITE / (line.ground() - line.ink());
            levels.data[i] = (byte) Math.clamp(level, 0, WHITE);
        }
        return levels;
    }

    private static int heightOf(Line line) {
        return cutFor(line).height() * HEIGHT / line.box().height();
    }

    private static GrayU8 onPaper(GrayU8 levels, Line line) {
        GrayU8 sized = new GrayU8(Math.max(1, levels.width * heightOf(line) / levels.height), heightOf(line));
        new FDistort(levels, sized).scaleExt().apply();
        GrayU8 paper = new GrayU8(sized.width + 2 * MARGIN, sized.height + 2 * MARGIN);
        ImageMiscOps.fill(paper, WHITE);
        ImageMiscOps.copy(0, 0, MARGIN, MARGIN, sized.width, sized.height, sized, paper);
        return paper;
    }
}
