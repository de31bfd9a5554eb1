package dev.reins.app.store.config;

import dev.reins.engine.geometry.Region;
import dev.reins.engine.refusal.Excerpt;
import dev.reins.engine.safety.Gates;
import dev.reins.engine.settings.Gate;
import java.util.List;

/** The {@code [[gates]]} of the settings and of a profile. One that could never match is refused. */
final class GateTables {
    private static final double ROUNDING = 1e-9;

    private GateTables() {}

    static List<Gate> of(Section file) {
        return file.list("gates", value -> gate(value.section("name", "keys", "labels", "region")));
    }

    private static Gate gate(Section table) {
        Gate gate = new Gate(
                table.find("name")
                        .orElseThrow(() -> table.fault("This gate needs a name, such as name = \"Drop item\"."))
                        .words(),
                table.list("keys", Value::chord),
                table.list("labels", GateTables::label),
                table.find("region").map(GateTables::region).orElse(null));
        if (gate.keys().isEmpty() && gate.labels().isEmpty() && gate.region() == null) {
            throw table.fault(
                    "The gate " + Excerpt.of(gate.name()) + " matches nothing. Give it keys, labels or a region.");
        }
        return gate;
    }

    private static String label(Value value) {
        if (!Gates.hasWords(value.words())) {
            throw value.mustBe("a word or phrase");
        }
        return value.words();
    }

    private static Region region(Value value) {
        List<Double> shares = value.list(Value::share);
        if (shares.size() != 4) {
            throw value.mustBe("[x, y, width, height], as shares of the window");
        }
        Region region = new Region(shares.get(0), shares.get(1), shares.get(2), shares.get(3));
        if (Math.min(region.width(), region.height()) == 0
                || Math.max(region.x() + region.width(), region.y() + region.height()) > 1 + ROUNDING) {
            throw value.mustBe("an area inside the window, with x + width and y + height at most 1");
        }
        return region;
    }
}
