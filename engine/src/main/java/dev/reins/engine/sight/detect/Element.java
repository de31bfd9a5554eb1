package dev.reins.engine.sight.detect;

import dev.reins.engine.geometry.Rect;
import dev.reins.engine.sight.ReadingOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A button with the lines on it, or a line that stands free.
 *
 * @param ground the card or panel that a free line has almost to itself, which may take a click; otherwise the box
 */
record Element(Rect box, List<Line> lines, boolean isButton, Rect ground) {
    /** A box with more lines than this is a panel or a menu, whose lines each stand for themselves. */
    private static final int MAX_LINES_ON_A_BUTTON = 2;

    private static final int MAX_BUTTON_HEIGHTS = 5;
    private static final int MIN_SIGN_MARGIN = 5;
    private static final int MIN_SIGN_CONTRAST = 70;

    /** {@code lines} come strongest first, and so do the elements. */
    static List<Element> from(List<Line> lines, Outlines outlines) {
        Map<Line, Rect> boxes = new HashMap<>();
        for (Line line : lines) {
            if (!line.isSign() || line.contrast() >= MIN_SIGN_CONTRAST) {
                outlines.around(line.box())
                        .filter(box -> !line.isSign() || fitsSign(box, line.box()))
                        .ifPresent(box -> boxes.put(line, box));
            }
        }
        List<Element> elements = new ArrayList<>();
        Set<Line> placed = new HashSet<>();
        for (Line line : lines) {
            if (!placed.contains(line)) {
                Element element = of(line, lines, boxes);
                placed.addAll(element.lines);
                if (!line.isSign() || (element.isButton && element.lines.size() == 1)) {
                    elements.add(element);
                }
            }
        }
        return elements;
    }

    boolean hasText() {
        return lines.stream().anyMatch(line -> !line.isSign());
    }

    int contrast() {
        return lines.stream().mapToInt(Line::contrast).max().orElseThrow();
    }

    int textHeight() {
        return lines.getFirst().box().height();
    }

    private static Element of(Line line, List<Line> lines, Map<Line, Rect> boxes) {
        Rect box = boxes.get(line);
        List<Line> inside = box == null
                ? List.of()
                : lines.stream().filter(other -> isOn(box, other, line)).toList();
        if (box == null || !hasItToThemselves(inside, box, boxes)) {
            return new Element(line.box(), List.of(line), false, line.box());
        }
        int textHeight = inside.stream().mapToInt(each -> each.box().height()).sum();
        int span =
                inside.stream().map(Line::box).reduce(line.box(), Rect::union).height();
        return box.height() <= MAX_BUTTON_HEIGHTS * textHeight && span <= 2 * textHeight
                ? new Element(box, ReadingOrder.of(inside, Line::box), true, box)
                : new Element(line.box(), List.of(line), false, box);
    }

    private static boolean isOn(Rect box, Line other, Line first) {
        // The grain of a button's face is no second line.
        return other.equals(first)
                || (!other.isSign() && 2 * other.contrast() >= first.contrast() && box.encloses(other.box()));
    }

    private static boolean hasItToThemselves(List<Line> inside, Rect box, Map<Line, Rect> boxes) {
        return inside.size() <= MAX_LINES_ON_A_BUTTON
                && inside.stream()
                        .map(line -> boxes.getOrDefault(line, box))
                        .allMatch(own -> 3 * own.area() >= 2 * box.area());
    }

    /** A sign sits in the middle of a box not much larger than itself. */
    private static boolean fitsSign(Rect box, Rect sign) {
        return box.encloses(sign.grown(MIN_SIGN_MARGIN, MIN_SIGN_MARGIN))
                && Math.max(box.width(), box.height()) <= MAX_BUTTON_HEIGHTS * Math.max(sign.width(), sign.height())
                && box.centre().distanceTo(sign.centre()) <= Math.min(box.width(), box.height()) / 8.0;
    }
}
