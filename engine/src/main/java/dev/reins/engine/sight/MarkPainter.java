package dev.reins.engine.sight;

import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Draws a mark's outline and number on a frame. It has digits of its own, so that it needs no font or toolkit. */
public final class MarkPainter {
    private static final int[] COLOURS = {0xFFFFE000, 0xFF00F0FF, 0xFFFF80FF, 0xFF70FF50, 0xFFFFA040};
    private static final int INK = Frame.OPAQUE;
    private static final int OUTLINE = 2;
    private static final int DOT = 2;
    private static final int COLUMNS = 5;
    private static final int ROWS = 7;
    private static final String[] DIGITS = """
            .###. ..#.. .###. ####. ...#. ##### .###. ##### .###. .###.
            #...# .##.. #...# ....# ..##. #.... #.... ....# #...# #...#
            #...# ..#.. ....# ....# .#.#. ####. #.... ...#. #...# #...#
            #...# ..#.. ...#. .###. #..#. ....# ####. ..#.. .###. .####
            #...# ..#.. ..#.. ....# ##### ....# #...# .#... #...# ....#
            #...# ..#.. .#... ....# ...#. #...# #...# .#... #...# ....#
            .###. .###. ##### ####. ...#. .###. .###. .#... .###. .###.
            """.lines().toArray(String[]::new);

    private MarkPainter() {}

    /** The boxes are by number. */
    public static void draw(Frame frame, Map<Integer, Rect> boxes) {
        List<Rect> taken = new ArrayList<>(boxes.values());
        boxes.forEach((number, box) -> drawOutline(frame, box, colourOf(number)));
        boxes.forEach((number, box) -> {
            String digits = Integer.toString(number);
            Rect tag = placeFor(
                    new Rect(0, 0, (digits.length() * (COLUMNS + 1) + 1) * DOT, (ROWS + 2) * DOT), box, frame, taken);
            taken.add(tag);
            fill(frame, tag, colourOf(number));
            for (int i = 0; i < digits.length(); i++) {
                drawDigit(frame, digits.charAt(i) - '0', tag.x() + (1 + i * (COLUMNS + 1)) * DOT, tag.y() + DOT);
            }
        });
    }

    private static int colourOf(int number) {
        return COLOURS[number % COLOURS.length];
    }

    private static void drawOutline(Frame frame, Rect box, int colour) {
        Rect outer = box.grown(OUTLINE, OUTLINE);
        fill(frame, new Rect(outer.x(), outer.y(), outer.width(), OUTLINE), colour);
        fill(frame, new Rect(outer.x(), box.bottom(), outer.width(), OUTLINE), colour);
        fill(frame, new Rect(outer.x(), outer.y(), OUTLINE, outer.height()), colour);
        fill(frame, new Rect(box.right(), outer.y(), OUTLINE, outer.height()), colour);
    }

    /** The place against the box where the tag hides least of the other marks and tags. */
    private static Rect placeFor(Rect tag, Rect box, Frame frame, List<Rect> taken) {
        Rect outer = box.grown(OUTLINE, OUTLINE);
        Rect corners =
                new Rect(0, 0, Math.max(1, frame.width() - tag.width()), Math.max(1, frame.height() - tag.height()));
        return Stream.of(
                        new Point(outer.x(), outer.y() - tag.height()),
                        new Point(outer.x() - tag.width(), outer.y()),
                        new Point(outer.right(), outer.y()),
                        new Point(outer.x(), outer.bottom()),
                        new Point(outer.right() - tag.width(), outer.y()))
                .map(corners::nearest)
                .map(corner -> tag.moved(corner.x(), corner.y()))
                .min(Comparator.comparingLong(place -> taken.stream()
                        .mapToLong(other -> other.intersection(place).area() / (other.equals(box) ? 2 : 1))
                        .sum()))
                .orElseThrow();
    }

    private static void drawDigit(Frame frame, int digit, int left, int top) {
        for (int row = 0; row < ROWS; row++) {
            for (int column = 0; column < COLUMNS; column++) {
                if (DIGITS[row].charAt(digit * (COLUMNS + 1) + column) == '#') {
                    fill(frame, new Rect(left + column * DOT, top + row * DOT, DOT, DOT), INK);
                }
            }
        }
    }

    private static void fill(Frame frame, Rect box, int colour) {
        Rect part = box.intersection(frame.bounds());
        for (int y = part.y(); y < part.bottom() && part.width() > 0; y++) {
            Arrays.fill(frame.pixels(), y * frame.width() + part.x(), y * frame.width() + part.right(), colour);
        }
    }
}
