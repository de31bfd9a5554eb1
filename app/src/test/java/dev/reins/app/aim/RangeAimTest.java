package dev.reins.app.aim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.reins.app.testing.RunningCore;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.action.Update;
import dev.reins.engine.calibration.vision.Turn;
import dev.reins.engine.json.Json;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.testing.Eventually;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** One calibration of the real range, then everything that depends on it. */
class RangeAimTest {
    private static final double DEGREES_PER_COUNT = 0.10296;
    private static final double FIELD_OF_VIEW = 100;
    private static final String[] OPTIONS = {
        "--seed",
        "7",
        "--sensitivity",
        "" + DEGREES_PER_COUNT,
        "--fov",
        "" + FIELD_OF_VIEW,
        "--pitch-ratio",
        "-0.8",
        "--width",
        "640",
        "--height",
        "360"
    };

    @TempDir
    static Path home;

    private static RangeTrial range;
    private static JsonNode found;
    private static Turn poseAfterCalibrating;
    private static double degreesOfTwentyTurns;

    @BeforeAll
    static void calibrate() {
        range = new RangeTrial(home, RunningCore.TRUSTING, OPTIONS);
        assertRefused(() -> range.input("turn", Map.of("yaw", 10)), Code.NOT_CALIBRATED);
        found = range.calibrate();
        poseAfterCalibrating = range.pose();
        // Now, while no fraction is being carried yet.
        var steps = IntStream.range(0, 20)
                .mapToObj(i -> Map.of("at_ms", i * 200, "id", "turn", "args", Map.of("yaw", 360, "duration_ms", 200)))
                .toList();
        range.input("sequence", Map.of("steps", steps));
        range.agent().run("screen", "observe", Map.of("settle_ms", 5000));
        degreesOfTwentyTurns = range.pose().yaw() - poseAfterCalibrating.yaw();
    }

    @AfterAll
    static void stop() {
        if (range != null) {
            range.close();
        }
    }

    @BeforeEach
    void lookAtTheHorizon() {
        range.input("turn", Map.of("pitch", -range.pose().pitch()));
    }

    @Test
    void calibrationFindsTheRangesOptionsAndLeavesTheCameraWhereItWas() {
        assertThat(found.get("counts_per_turn").asDouble()).isCloseTo(360 / DEGREES_PER_COUNT, withinPercentage(0.2));
        assertThat(found.get("fov_degrees").asDouble()).isCloseTo(FIELD_OF_VIEW, within(1.0));
        assertThat(found.get("pitch_ratio").asDouble()).isCloseTo(0.8, within(0.01));
        assertThat(found.get("pitch_inverted").asBoolean()).isTrue();
        assertThat(found.get("linear").asBoolean()).isTrue();
        assertThat(poseAfterCalibrating.shortest().size()).isLessThan(0.2);
    }

    @Test
    void aTurnReportsWhatItMeasured() {
        Turn wanted = range.pose().plus(new Turn(-135, 20));

        JsonNode receipt = range.input("turn", Map.of("yaw", -135, "pitch", 20));

        assertThat(range.missOf(wanted)).isLessThan(0.5);
        assertThat(receipt.at("/measured/yaw").asDouble()).isCloseTo(-135, within(0.5));
        assertThat(receipt.at("/measured/pitch").asDouble()).isCloseTo(20, within(0.5));
    }

    @Test
    void twentyFullTurnsAddUpToWithinOneCount() {
        assertThat(degreesOfTwentyTurns).isCloseTo(7200, within(DEGREES_PER_COUNT));
    }

    @Test
    void turnsOfLessThanACountAddUp() {
        double before = range.pose().yaw();

        for (int i = 0; i < 10; i++) {
            range.input("turn", Map.of("yaw", 0.04));
        }

        Eventually.passes(() -> assertThat(range.pose().yaw() - before).isCloseTo(0.4, within(DEGREES_PER_COUNT)));
    }

    @Test
    void lookAtAllowsForTurningSinceTheObservation() {
        range.input("turn", Map.of("pitch", -25));
        Turn way = range.observeWayTo(600, 30, FIELD_OF_VIEW);
        range.input("look", Map.of("dx", -1500, "dy", 100));

        range.input("look_at", Map.of("x", 600, "y", 30));

        assertThat(range.missOf(way)).isLessThan(0.5);
    }

    @Test
    void lookAtAsAStepAllowsForTheStepsBeforeIt() {
        Turn way = range.observeWayTo(100, 100, FIELD_OF_VIEW);

        JsonNode receipt = range.input(
                "sequence",
                Map.of(
                        "steps",
                        List.of(
                                Map.of("at_ms", 0, "id", "turn", "args", Map.of("yaw", 70, "duration_ms", 100)),
                                Map.of("at_ms", 100, "id", "look_at", "args", Map.of("x", 100, "y", 100)))));

        assertThat(receipt.at("/steps/1/not_measured").asString()).isEqualTo("a step keeps to its time");
        Eventually.passes(() -> assertThat(range.missOf(way)).isLessThan(0.5));
    }

    @Test
    void aTurnWhileWalkingSaysThatItWasNotMeasured() {
        Turn wanted = range.pose().plus(new Turn(30, 0));
        range.agent().invoke("input", "move", Map.of("direction", "left", "duration_ms", 20_000), 0);

        JsonNode receipt = range.input("turn", Map.of("yaw", 30, "duration_ms", 100));
        range.input("release_all", Map.of());

        assertThat(receipt.get("not_measured").asString()).isEqualTo("the player was moving");
        Eventually.passes(() -> assertThat(range.missOf(wanted)).isLessThan(0.5));
    }

    @Test
    void aChangeOfSensitivityIsAnnouncedWithinThreeTurnsAndNoneOfThemMisses() {
        for (String key : List.of("BracketRight", "BracketLeft")) {
            range.input("press_key", Map.of("key", key));
            for (int i = 0; i < 3; i++) {
                assertThat(range.missOfTurn(40, 0)).isLessThan(0.5);
            }
            assertThat(read(range.agent()).get("counts_per_turn").asDouble())
                    .isCloseTo(360 / range.truth().degreesPerCount(), withinPercentage(0.3));
        }
        JsonNode events = Json.MAPPER.valueToTree(Map.of("op", "events", "after", 0));
        assertThat(range.agent().call(events).toString()).contains("sensitivity has changed");
        assertThat(range.core().owner().call(events).toString()).contains("sensitivity has changed");
        range.calibrate();
    }

    @Test
    void calibrationKeepsTheMouseToItselfAndAPanicEndsIt() {
        JsonNode before = read(range.agent());
        long job = range.agent()
                .invoke("calibration", "run", Map.of(), 0)
                .receipt()
                .brokerInvocationId();

        assertRefused(() -> range.input("look", Map.of("dx", 10, "dy", 0)), Code.INPUT_CONFLICT);
        assertRefused(() -> range.input("turn", Map.of("yaw", 10)), Code.INPUT_CONFLICT);
        range.agent().run("session", "panic", Map.of());

        Eventually.passes(() ->
                assertThat(range.agent().status(job, 0).receipt().update()).isInstanceOf(Update.Cancelled.class));
        range.core().resume();
        assertThat(read(range.agent())).isEqualTo(before);
        assertThat(range.missOfTurn(15, 0)).isLessThan(0.5);
    }

    @Test
    void theOwnerCanTurnToo() {
        Turn wanted = range.pose().plus(new Turn(20, 0));

        range.core().owner().run("input", "turn", Map.of("yaw", 20));

        assertThat(range.missOf(wanted)).isLessThan(0.5);
        range.core().awaitSession("armed");
    }

    @Test
    void aLaterRunAimsByTheStoredCalibrationEvenInALargerWindow(@TempDir Path later) throws IOException {
        Path profiles = Files.createDirectories(later.resolve("cfg/reins/profiles"));
        String name = "reins-range.calibration.json";
        Files.copy(range.core().instance().profilesDirectory().resolve(name), profiles.resolve(name));
        String[] larger = OPTIONS.clone();
        larger[larger.length - 3] = "1440";
        larger[larger.length - 1] = "810";

        try (var again = new RangeTrial(later, RunningCore.TRUSTING, larger)) {
            Turn way = again.observeWayTo(1100, 200, FIELD_OF_VIEW);
            JsonNode receipt = again.input("look_at", Map.of("x", 1100, "y", 200));

            assertThat(again.missOf(way)).isLessThan(0.5);
            assertThat(receipt.has("measured")).isTrue();
        }
    }

    private static JsonNode read(WireClient client) {
        return client.run("calibration", "read", Map.of());
    }

    private static void assertRefused(Runnable call, Code code) {
        assertThatThrownBy(call::run)
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.code()).isEqualTo(code));
    }
}
