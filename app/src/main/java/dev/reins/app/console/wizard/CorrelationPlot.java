package dev.reins.app.console.wizard;

import dev.reins.app.console.paint.Ink;
import dev.reins.app.console.paint.Pen;
import dev.reins.engine.calibration.Progress;
import java.util.List;
import java.util.Locale;

/** How alike the picture is to the first one, against the counts sent. It peaks where the turn closes. */
final class CorrelationPlot {
    private static final double LEFT = 34;
    private static final double RIGHT = 14;
    private static final double TOP = 26;
    private static final double BOTTOM = 24;
    private static final int COUNT_LABELS = 5;

    private CorrelationPlot() {}

    /** {@code countsPerTurn} is 0 until it is known. */
    record Data(List<Progress.Sample> samples, double countsPerTurn) {}

    static void paint(Pen pen, Data data) {
        double width = pen.width() - LEFT - RIGHT;
        double height = pen.height() - TOP - BOTTOM;
        double furthest = data.samples().stream()
                .mapToDouble(sample -> (double) Math.abs(sample.counts()))
                .max()
                .orElse(0);
        double step = roundStep(Math.max(1000, Math.max(furthest, data.countsPerTurn())) / COUNT_LABELS);
        double span = step * Math.ceil(Math.max(1000, Math.max(furthest, data.countsPerTurn())) * 1.02 / step);
        double floor = data.samples().stream().anyMatch(sample -> sample.correlation() < 0) ? -0.5 : 0;
        pen.text(Ink.MUTED, "Correlation with the first picture, against mouse counts", 10, TOP / 2, pen.width() - 20);
        for (double level = floor; level <= 1; level += 0.5) {
            double y = Math.rint(TOP + height * (1 - level) / (1 - floor));
            pen.rect(Ink.RULE, LEFT, y, width, 1);
            pen.centred(Ink.MUTED, String.format(Locale.ROOT, "%.1f", level), LEFT / 2, y, LEFT);
        }
        for (double counts = 0; counts < span; counts += step) {
            double x = Math.rint(LEFT + width * counts / span);
            pen.rect(Ink.RULE, x, TOP, 1, height);
            pen.centred(Ink.MUTED, String.format(Locale.ROOT, "%,.0f", counts), x, pen.height() - BOTTOM / 2, 80);
        }
        if (data.countsPerTurn() > 0) {
            double x = Math.rint(LEFT + width * data.countsPerTurn() / span);
            pen.rect(Ink.SUCCESS, x, TOP, 1, height);
            pen.text(Ink.SUCCESS, "One turn", x - 6 - pen.widthOf("One turn"), TOP + 9, 80);
        }
        double lastX = Double.NaN;
        double lastY = 0;
        for (Progress.Sample sample : data.samples()) {
            double x = LEFT + width * (double) Math.abs(sample.counts()) / span;
            double y = TOP + height * (1 - Math.clamp(sample.correlation(), floor, 1)) / (1 - floor);
            if (!Double.isNaN(lastX)) {
                pen.line(Ink.ACCENT, 1.6, lastX, lastY, x, y);
            }
            lastX = x;
            lastY = y;
        }
        if (!Double.isNaN(lastX)) {
            pen.dot(Ink.ACCENT, lastX, lastY, 3);
        }
        pen.frame(Ink.EDGE, 0, 0, pen.width(), pen.height(), 1);
    }

    private static double roundStep(double least) {
        double decade = Math.pow(10, Math.floor(Math.log10(least)));
        return decade * (least <= decade ? 1 : least <= 2 * decade ? 2 : least <= 5 * decade ? 5 : 10);
    }
}
