package dev.reins.engine.sight.detect;

import boofcv.struct.image.GrayU8;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.sight.Frame;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds lines of text of any colour, on any ground, by looking at many thresholds and keeping the best of each line. */
final class LineFinder {
    private static final int MAX_CANDIDATES = 2500;
    private static final int MAX_LINES = 400;
    private static final double MAX_GAP = 1.15;
    private static final double MAX_HEIGHT_RATIO = 2.3;
    private static final double MAX_LINE_HEIGHT = 1.7;
    private static final double SAME_BOX = 0.8;
    private static final double MAX_STROKE = 0.5;
    private static final int LARGE_LETTER = 20;

    private LineFinder() {}

    /** The strongest first. */
    static List<Line> linesIn(Frame frame, Rect part) {
        Frame cut = part.equals(frame.bounds()) ? frame : frame.crop(part);
        int maxHeight = Math.max(100, frame.height() / 6);
        List<Line> candidates = new ArrayList<>();
        for (Channel channel : Channel.values()) {
            GrayU8 plane = channel.of(cut);
            BlobFinder finder = new BlobFinder(plane, maxHeight);
            for (int threshold : channel.thresholds()) {
                for (List<Blob> row :
                        rowsOf(finder.at(threshold).stream().flatMap(new Stacks(plane, threshold)::part))) {
                    lineOf(row, channel, part).ifPresent(candidates::add);
                }
            }
        }
        return bestOf(candidates);
    }

    private static List<List<Blob>> rowsOf(Stream<Blob> blobs) {
        List<List<Blob>> rows = new ArrayList<>();
        List<List<Blob>> open = new ArrayList<>();
        for (Blob blob :
                blobs.sorted(Comparator.comparingInt(each -> each.box().x())).toList()) {
            open.removeIf(row -> blob.box().x() - row.getLast().box().right()
                    > MAX_GAP * MAX_HEIGHT_RATIO * row.getLast().box().height());
            List<Blob> home = null;
            for (int i = 0; i < open.size() && home == null; i++) {
                home = continues(open.get(i), blob) ? open.get(i) : null;
            }
            if (home == null) {
                home = new ArrayList<>();
                rows.add(home);
                open.add(home);
            }
            home.add(blob);
        }
        return rows;
    }

    private static boolean continues(List<Blob> row, Blob next) {
        Blob last = row.getLast();
        Rect one = last.box();
        Rect other = next.box();
        int lower = Math.min(one.height(), other.height());
        int higher = Math.max(one.height(), other.height());
        // A space is as wide after a small letter as after a tall one.
        int size = Math.max(higher, row.getFirst().box().height());
        return last.isDark() == next.isDark()
                && Math.min(one.bottom(), other.bottom()) - Math.max(one.y(), other.y()) >= 0.6 * lower
                && higher <= MAX_HEIGHT_RATIO * lower
                && other.x() - one.right() <= MAX_GAP * size
                && other.right() > one.right()
                && haveOneInk(last, next);
    }

    /** A thin stroke never reaches its ink's full level, so only large letters must agree closely. */
    private static boolean haveOneInk(Blob one, Blob other) {
        double share = Math.min(one.box().height(), other.box().height()) >= LARGE_LETTER ? 0.25 : 0.6;
        return Math.abs(one.ink() - other.ink()) <= share * Math.max(one.contrast(), other.contrast());
    }

    private static Optional<Line> lineOf(List<Blob> row, Channel channel, Rect part) {
        Rect box = row.getFirst().box();
        long pixels = 0;
        long runs = 0;
        long ink = 0;
        long ground = 0;
        double strength = 0;
        int usualHeight =
                row.stream().mapToInt(blob -> blob.box().height()).sorted().toArray()[row.size() / 2];
        for (Blob blob : row) {
            box = box.union(blob.box());
            pixels += blob.pixels();
            runs += blob.runs();
            ink += (long) blob.ink() * blob.runs();
            ground += (long) blob.ground() * blob.runs();
            // A blob of letters that touch counts for each of them.
            strength += blob.contrast()
                    * Math.max(
                            Math.min(blob.box().height(), usualHeight),
                            Math.min(0.8 * blob.box().width(), blob.runs() / 2.0));
        }
        boolean hasStrokes = pixels <= MAX_STROKE * box.height() * runs;
        boolean isText = hasStrokes
                && box.width() >= box.height()
                && runs >= (row.size() > 1 ? 2L : 3L) * box.height()
                && (row.size() > 1 || box.width() >= 1.6 * box.height());
        if (!isText && box.width() > 2.5 * box.height()) {
            return Optional.empty();
        }
        // Letters share a line; scraps of scenery that happen to lie side by side do not.
        double tidiness = Math.min(1, MAX_LINE_HEIGHT * usualHeight / box.height());
        return Optional.of(new Line(
                box.moved(part.x(), part.y()),
                channel,
                (int) (ink / runs),
                (int) (ground / runs),
                !isText,
                row.size(),
                strength * Math.pow(tidiness, 4) * channel.weight(),
                List.of()));
    }

    /** Text goes before signs, or a small button would be taken for a sign and hide its own label. */
    private static List<Line> bestOf(List<Line> candidates) {
        List<Line> strongest = candidates.stream()
                .sorted(Comparator.comparing(Line::isSign).thenComparingDouble(line -> -line.strength()))
                .limit(MAX_CANDIDATES)
                .toList();
        List<Line> text = strongest.stream().filter(line -> !line.isSign()).toList();
        Map<Line, Double> merits = new HashMap<>();
        text.forEach(line -> merits.put(line, line.strength() * Math.sqrt(steadiness(line, text))));
        List<Line> ranked = strongest.stream()
                .sorted(Comparator.comparingDouble(line -> -merits.getOrDefault(line, 0.0)))
                .toList();
        List<Line> kept = new ArrayList<>();
        for (Line line : ranked) {
            int better = 0;
            while (better < kept.size() && !competes(kept.get(better), line)) {
                better++;
            }
            if (better < kept.size()) {
                kept.set(better, kept.get(better).having(line));
            } else if (kept.size() < MAX_LINES) {
                kept.add(line);
            }
        }
        // A line that has grown may now cover a piece of itself.
        return IntStream.range(0, kept.size())
                .filter(i -> kept.subList(0, i).stream().noneMatch(better -> competes(better, kept.get(i))))
                .mapToObj(kept::get)
                .toList();
    }

    /** At how many thresholds the line shows. Print keeps its outline through several, and texture does not. */
    private static int steadiness(Line line, List<Line> all) {
        int count = 0;
        for (Line other : all) {
            if (other.isDark() == line.isDark() && other.box().overlap(line.box()) >= SAME_BOX) {
                count++;
            }
        }
        return count;
    }

    private static boolean competes(Line better, Line line) {
        Rect one = better.box();
        Rect other = line.box();
        // A button's face has its label for holes, and is no rival of that label.
        boolean isFace = better.isDark() != line.isDark()
                && one.encloses(other.grown(2, 2))
                && line.letters() >= better.letters()
                && !line.isSign();
        return !isFace && 3 * one.intersection(other).area() > Math.min(one.area(), other.area());
    }
}
