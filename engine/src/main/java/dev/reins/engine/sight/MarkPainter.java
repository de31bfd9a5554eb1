package dev.reins.engine.sight;

import dev.reins.engine.geometry.Rect;
import java.util.Arrays;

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

    public static void draw(Frame frame, int number, Rect box) {
        int colour = COLOURS[number % COLOURS.length];
        Rect outer = box.grown(OUTLINE, OUTLINE);
        fill(frame, new Rect(outer.x(), outer.y(), outer.width(), OUTLINE), colour);
        fill(frame, new Rect(outer.x(), box.bottom(), outer.width(), OUTLINE), colour);
        fill(frame, new Rect(outer.x(), outer.y(), OUTLINE, outer.height()), colour);
        fill(frame, new Rect(box.right(), outer.y(), OUTLINE, outer.height()), colour);

        String digits = Integer.toString(number);
        int width = (digits.length() * (COLUMNS + 1) + 1) * DOT;
        // Beside the box where there is room, so that it hides neither this label nor the line above.
        int left = outer.x() >= width ? outer.x() - width : Math.min(outer.right(), frame.width() - width);
        Rect tag = new Rect(left, Math.max(0, outer.y()), width, (ROWS + 2) * DOT);
        fill(frame, tag, colour);
        for (int i = 0; i < digits.length(); i++) {
            drawDigit(frame, digits.charAt(i) - '0', tag.x() + (1 + i * (COLUMNS + 1)) * DOT, tag.y() + DOT);
        }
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
