package dev.reins.app.windows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.reins.app.aim.RangeTrial;
import dev.reins.app.testing.RunningCore;
import dev.reins.engine.testing.Eventually;
import dev.reins.platform.windows.WindowsWitness;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The practice range, launched on the desktop by a real core. */
class RangeIT {
    private static final double DEGREES_PER_COUNT = 0.10296;

    @TempDir
    Path home;

    @Test
    void theRangeIsLaunchedCalibratedAimedAndRead() {
        WindowsWitness.afresh();
        try (RangeTrial range = new RangeTrial(
                home,
                RunningCore.TRUSTING,
                "--seed",
                "7",
                "--sensitivity",
                "" + DEGREES_PER_COUNT,
                "--width",
                "640",
                "--height",
                "360")) {
            assertThat(range.calibrate().get("counts_per_turn").asDouble())
                    .isCloseTo(360 / DEGREES_PER_COUNT, withinPercentage(0.2));
            assertThat(range.missOfTurn(-45, 5)).isLessThan(1);

            range.input("press_key", Map.of("key", "KeyB"));
            Eventually.holds("the shop is open", () -> range.truth().shopOpen());
            assertThat(range.agent()
                            .run("screen", "observe", Map.of("marks", true))
                            .findValuesAsString("label"))
                    .contains("Buy");
        }
    }
}
