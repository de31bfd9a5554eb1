package dev.reins.app.aim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class DoomAimTest {
    @TempDir
    Path home;

    @Test
    void calibrationFindsWhatDoomsSourceSaysAndThatTheMouseWalksThePlayer() throws IOException {
        try (var doom = new DoomTrial(home, 1, 2, "novert 0")) {
            JsonNode found = doom.calibrate().figures();

            assertThat(found.get("counts_per_turn").asDouble())
                    .isCloseTo(DoomTrial.countsPerTurn(2), withinPercentage(0.2));
            assertThat(found.get("fov_degrees").asDouble()).isCloseTo(DoomTrial.FIELD_OF_VIEW, within(1.0));
            assertThat(found.get("linear").asBoolean()).isTrue();
            assertThat(found.get("pitch").asString()).isEqualTo("walks");
            assertThat(doom.finish().getFirst()).isCloseTo(360, within(0.5));
        }
    }

    @Test
    @Tag("long")
    void itAimsUpAndDownWhereThePictureOnlySlides() throws IOException {
        try (var doom = new DoomTrial(home, 3, 5, DoomPitch.SETTING)) {
            assertThat(doom.calibrate().figures().get("pitch").asString()).isEqualTo("shears");
            var pitch = new DoomPitch(doom.agent());

            assertThat(pitch.missOfTurnTo(14)).isLessThan(0.5);
            assertThat(pitch.missOfLookAt(-180)).isLessThan(0.5);
        }
    }

    @Test
    @Tag("long")
    void itAimsWithinADegreeUnderDoomsStockAcceleration() throws IOException {
        try (var doom = new DoomTrial(home, 2, 5, "mouse_acceleration 2.0")) {
            JsonNode found = doom.calibrate().figures();
            doom.turn(90);
            doom.turn(-12);
            double toTheCorner = doom.lookAt(0.9);

            assertThat(found.get("linear").asBoolean()).isFalse();
            assertThat(found.get("pitch").asString()).isEqualTo("none");
            assertThat(doom.finish())
                    .zipSatisfy(
                            List.of(360.0, 90.0, -12.0, toTheCorner),
                            (made, asked) -> assertThat(made).isCloseTo(asked, within(1.0)));
        }
    }
}
