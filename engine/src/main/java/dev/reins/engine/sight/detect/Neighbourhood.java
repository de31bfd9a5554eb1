package dev.reins.engine.sight.detect;

import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.sight.Frame;
import java.util.List;

/** Decides which elements a press at a point may belong to. In doubt it names more than one. */
final class Neighbourhood {
    private static final int BORDER = 3;
    private static final double ABOUT_AS_NEAR = 1.5;

    private Neighbourhood() {}

    /** The rows in which something at the point is looked for. */
    static Rect bandAround(Frame frame, Point point) {
        int reach = Math.max(120, frame.height() / 5);
        return new Rect(0, point.y() - reach, frame.width(), 2 * reach).intersection(frame.bounds());
    }

    static List<Element> of(Frame frame, Point point) {
        Outlines outlines = new Outlines(frame);
        List<Element> elements = Element.from(LineFinder.linesIn(frame, bandAround(frame, point)), outlines);
        boolean isOnAnIcon = elements.stream()
                .anyMatch(element -> !element.hasText() && element.box().contains(point));
        List<Element> near = elements.stream()
                .filter(Element::hasText)
                .filter(element -> isOnAnIcon ? element.box().contains(point) : reaches(element, point, outlines))
                .toList();
        // What is under the point may be only a speck of texture, which must not hide the label beside it.
        int contrast = near.stream().mapToInt(Element::contrast).max().orElse(0);
        double nearest = near.stream()
                .filter(element -> element.isButton() || 2 * element.contrast() >= contrast)
                .mapToDouble(element -> distance(element, point))
                .min()
                .orElse(0);
        return near.stream()
                .filter(element -> distance(element, point) <= ABOUT_AS_NEAR * nearest)
                .toList();
    }

    /** Free text reaches over a button whose outline was not found, and along a menu's row. */
    private static boolean reaches(Element element, Point point, Outlines outlines) {
        int size = element.textHeight();
        Rect box = element.box();
        if (element.isButton()) {
            return box.grown(BORDER + size / 3, BORDER + size / 3).contains(point);
        }
        return element.ground().contains(point)
                || box.grown(4 * size, 2 * size).contains(point)
                || (box.grown(30 * size, size).contains(point) && !outlines.parts(box, point.x()));
    }

    /** Sideways counts for little, as rows are wide and low. */
    private static double distance(Element element, Point point) {
        Point nearest = element.box().nearest(point);
        double sideways = Math.abs(nearest.x() - point.x());
        return Math.abs(nearest.y() - point.y()) + (element.isButton() ? sideways : Math.sqrt(sideways) / 2);
    }
}
