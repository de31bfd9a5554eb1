package dev.reins.app.console.wizard;

import dev.reins.app.console.core.Tone;
import dev.reins.engine.provider.calibration.Figures;
import java.util.List;
import java.util.Locale;

/** A calibration's figures in words. */
record Verdict(String confidence, Tone tone, String advice, List<Figure> figures) {
    private static final double HIGH = 0.8;
    private static final double FAIR = 0.5;

    record Figure(String name, String value) {}

    static Verdict of(Figures found) {
        String percent = Math.round(found.confidence() * 100) + "%";
        List<Figure> figures = List.of(
                new Figure("Counts per turn", String.format(Locale.ROOT, "%,.1f", found.countsPerTurn())),
                new Figure("Field of view", String.format(Locale.ROOT, "%.1f°", found.fovDegrees())),
                new Figure("Mouse", found.linear() ? "Linear" : "Accelerated"),
                new Figure("Up and down", pitchOf(found)));
        if (found.confidence() >= HIGH) {
            return new Verdict(
                    "High confidence, " + percent,
                    Tone.SUCCESS,
                    "The turn closed on its first picture. Verify it with a click.",
                    figures);
        }
        String advice =
                "For a surer result, measure again in an open place with distant, varied scenery and nothing moving.";
        return found.confidence() >= FAIR
                ? new Verdict("Fair confidence, " + percent, Tone.WARNING, advice, figures)
                : new Verdict("Low confidence, " + percent, Tone.DANGER, advice, figures);
    }

    private static String pitchOf(Figures found) {
        return switch (found.pitch()) {
            case ROTATES, SHEARS ->
                String.format(Locale.ROOT, "× %.2f%s", found.pitchRatio(), found.pitchInverted() ? ", inverted" : "");
            case NONE -> "None";
            case WALKS -> "Walks";
        };
    }
}
