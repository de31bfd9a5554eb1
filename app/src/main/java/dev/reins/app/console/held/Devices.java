package dev.reins.app.console.held;

import dev.reins.app.console.paint.Ink;
import dev.reins.app.console.paint.Pen;
import dev.reins.app.console.timeline.model.Glance;
import dev.reins.engine.input.Button;
import dev.reins.engine.input.Input;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;

/** The drawn keyboard, mouse and look. An input that several agents hold is striped with their colours. */
final class Devices {
    static final double PAD = 10;
    private static final double SIDE_COLUMNS = 3.25;
    private static final double COLUMNS = Keycap.COLUMNS + SIDE_COLUMNS;
    private static final double LARGEST_KEY = 34;

    private Devices() {}

    /** {@code inks} gives the colours of each held input's owners. */
    record State(Map<Input, List<String>> inks, Glance glance) {}

    static double heightFor(double width) {
        return Keycap.ROWS * unitFor(width) + 2 * PAD;
    }

    static void paint(Pen pen, State state) {
        paintKeys(pen, state, _ -> true);
        paintMouse(pen, state, sideOn(pen), unitOn(pen));
        paintDial(pen, state);
    }

    /** Only what differs: a hundred rounded keys take several milliseconds in software. */
    static void paintChanges(Pen pen, State before, State now) {
        Predicate<Input> changed =
                input -> !Objects.equals(before.inks().get(input), now.inks().get(input));
        if (Arrays.stream(Button.values()).anyMatch(changed)) {
            pen.rect(Ink.GROUND, 0, 0, pen.width(), pen.height());
            paint(pen, now);
            return;
        }
        paintKeys(pen, now, changed);
        if (!before.glance().equals(now.glance())) {
            paintDial(pen, now);
        }
    }

    private static void paintKeys(Pen pen, State state, Predicate<Input> wanted) {
        double unit = unitOn(pen);
        double left = leftOn(pen);
        pen.setFontSize(Math.clamp(Math.floor(unit * 0.3) + 4, 9, 13));
        for (Keycap cap : Keycap.ALL) {
            if (!wanted.test(cap.key())) {
                continue;
            }
            double x = left + Math.round(cap.x() * unit);
            double width = left + Math.round((cap.x() + cap.width()) * unit) - x - 1;
            double y = PAD + cap.row() * unit;
            pen.rect(Ink.GROUND, x, y, width, unit - 1);
            boolean down = paintPart(pen, state, cap.key(), x, y, width, unit - 1);
            // On small keys only a few of the longer legends would fit, which looks like a fault.
            if (unit >= 20 || (unit >= 12 && (cap.width() > 1 || cap.legend().length() == 1))) {
                pen.centred(
                        down ? Ink.ON_OWNER : Ink.MUTED, cap.legend(), x + width / 2, y + (unit - 1) / 2, width - 1);
            }
        }
    }

    private static void paintDial(Pen pen, State state) {
        double unit = unitOn(pen);
        double x = sideOn(pen);
        double y = PAD + 4.7 * unit;
        double radius = 1.25 * unit;
        pen.rect(
                Ink.GROUND,
                Math.floor(x - radius) - 1,
                Math.floor(y - radius) - 1,
                Math.ceil(2 * radius) + 3,
                Math.ceil(2 * radius) + 3);
        paintLook(pen, state.glance(), x, y, radius);
    }

    private static double unitOn(Pen pen) {
        return Math.max(4, Math.min(unitFor(pen.width()), Math.floor((pen.height() - 2 * PAD) / Keycap.ROWS)));
    }

    private static double leftOn(Pen pen) {
        return Math.floor((pen.width() - COLUMNS * unitOn(pen)) / 2);
    }

    /** The middle of the mouse and the dial. */
    private static double sideOn(Pen pen) {
        return leftOn(pen) + Math.rint((COLUMNS - 1.3) * unitOn(pen));
    }

    private static double unitFor(double width) {
        return Math.clamp(Math.floor((width - 2 * PAD) / COLUMNS), 4, LARGEST_KEY);
    }

    private static void paintMouse(Pen pen, State state, double middle, double unit) {
        double half = Math.round(1.05 * unit);
        double wheel = Math.round(0.18 * unit);
        double button = Math.round(1.3 * unit);
        pen.rounded(Ink.EDGE, middle - half, PAD, 2 * half, 3 * unit, 0.7 * unit);
        pen.rounded(Ink.RAISED, middle - half + 1, PAD + 1, 2 * half - 2, 3 * unit - 2, 0.7 * unit - 1);
        paintPart(pen, state, Button.LEFT, middle - half + 3, PAD + 4, half - wheel - 4, button);
        paintPart(pen, state, Button.RIGHT, middle + wheel + 1, PAD + 4, half - wheel - 4, button);
        paintPart(pen, state, Button.MIDDLE, middle - wheel, PAD + 4 + button / 4, 2 * wheel, button / 2);
        paintPart(pen, state, Button.FORWARD, middle - half - 2 * wheel - 1, PAD + unit, 2 * wheel, 0.6 * unit);
        paintPart(pen, state, Button.BACK, middle - half - 2 * wheel - 1, PAD + 1.7 * unit, 2 * wheel, 0.6 * unit);
    }

    private static void paintLook(Pen pen, Glance glance, double x, double y, double radius) {
        pen.dot(Ink.EDGE, x, y, radius);
        pen.dot(Ink.RAISED, x, y, radius - 1);
        if (glance.speed() == 0) {
            pen.centred(Ink.MUTED, "Look", x, y, 2 * radius);
        } else {
            double reach = (radius - 5) * glance.strength() / glance.speed();
            double tipX = x + reach * (double) glance.right();
            double tipY = y + reach * (double) glance.down();
            pen.line(Ink.ACCENT, 2, x, y, tipX, tipY);
            pen.dot(Ink.MUTED, x, y, 2);
            pen.dot(Ink.ACCENT, tipX, tipY, 4);
        }
    }

    private static boolean paintPart(
            Pen pen, State state, Input input, double x, double y, double width, double height) {
        List<String> inks = state.inks().getOrDefault(input, List.of());
        pen.rounded(inks.isEmpty() ? Ink.RULE : inks.getFirst(), x, y, width, height, 3);
        for (int i = 1; i < inks.size(); i++) {
            double from = width * i / inks.size();
            pen.rounded(inks.get(i), x + from, y, width - from, height, 3);
        }
        return !inks.isEmpty();
    }
}
