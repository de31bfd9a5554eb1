package dev.reins.app.recording;

import static dev.reins.app.recording.ReplayedWalk.latest;
import static dev.reins.app.testing.Desk.args;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.reins.app.testing.Desk;
import dev.reins.app.testing.RunningCore;
import dev.reins.app.wire.client.Requests;
import dev.reins.engine.action.Update;
import dev.reins.engine.input.Key;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.testing.Eventually;
import dev.reins.platform.testing.Seen;
import dev.reins.platform.testing.TestDisplay;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.node.ObjectNode;

class ReplayTest {
    @TempDir
    Path home;

    /** How near depends on the machine's load, so the benchmark has that figure. */
    @Test
    void aReplayedWalkThroughTheRangeGoesTheSameWayAndEndsFacingTheSame() {
        try (TestDisplay display = TestDisplay.start();
                RunningCore core = RunningCore.on(display, home, RunningCore.TRUSTING)) {
            ReplayedWalk walk = ReplayedWalk.take(display, core);

            assertThat(walk.replayed().yaw()).isCloseTo(walk.walked().yaw(), within(0.001));
            assertThat(walk.replayed().pitch()).isCloseTo(walk.walked().pitch(), within(0.001));
            assertThat(walk.metresApart()).isLessThan(ReplayedWalk.LEAST_METRES / 2);
        }
    }

    @Test
    void aReplayMakesTheSameEventsAndMeetsTodaysGatesAndDeniedKeys() {
        try (Desk desk = new Desk(TestDisplay.start(), home)) {
            desk.run("key_chord", "keys", List.of("Shift", "KeyA"));
            desk.run("drag", "from_x", 100, "from_y", 100, "to_x", 300, "to_y", 200);
            desk.run("scroll", "x", 50, "y", 60, "direction", "down", "amount", 2);
            desk.run("press_key", "key", "KeyG");
            desk.run("press_key", "key", "KeyZ");
            List<String> original = deeds(desk);
            String id = latest(desk.core);
            long toMs = desk.core
                    .owner()
                    .run("recordings", "list", Map.of())
                    .at("/recordings/0/duration_ms")
                    .asLong();
            ObjectNode stretch = args("id", id, "to_ms", toMs);

            rearm(desk, "[[gates]]\nname = 'Drop'\nkeys = ['KeyG']");
            long job = desk.core
                    .owner()
                    .invoke("recordings", "replay", stretch, 0)
                    .receipt()
                    .brokerInvocationId();
            String approve = awaitGate(desk, "approve");
            assertThat(deeds(desk)).isEqualTo(original.subList(0, original.size() - 4));
            desk.core.owner().run("confirmations", approve, args("confirm", true));
            assertThat(desk.core.owner().status(job, 20_000).receipt().update()).isInstanceOf(Update.Succeeded.class);
            assertThat(deeds(desk)).isEqualTo(original);

            rearm(desk, "denied_keys = ['KeyG']");
            assertThatThrownBy(() -> desk.core.owner().run("recordings", "replay", stretch))
                    .isInstanceOfSatisfying(
                            Refusal.class, refusal -> assertThat(refusal.code()).isEqualTo(Code.DENIED_KEY))
                    .hasMessageContaining("The replay stopped at");
            assertThat(deeds(desk)).isEqualTo(original.subList(0, original.size() - 4));
        }
    }

    @Test
    void aReplayWaitsForTheResumeStartsInsideAHoldAndEndsAtAPanic() {
        try (Desk desk = new Desk(TestDisplay.start(), home)) {
            desk.hold(Key.KEY_W);
            long fromMs = desk.core
                    .owner()
                    .run("recordings", "list", Map.of())
                    .at("/recordings/0/duration_ms")
                    .asLong();
            desk.run("wait", "duration_ms", 2000);
            desk.core.owner().run("session", "pause", Map.of());
            desk.witness.awaitDown();

            ObjectNode stretch = args("id", latest(desk.core), "from_ms", fromMs);
            long job = desk.core
                    .owner()
                    .invoke("recordings", "replay", stretch, 300)
                    .receipt()
                    .brokerInvocationId();
            assertThat(desk.witness.down()).isEmpty();
            desk.core.resume();
            desk.witness.awaitDown(Key.KEY_W);
            desk.agent.run("session", "panic", Map.of());

            assertThat(desk.core.owner().status(job, 20_000).receipt().update()).isInstanceOf(Update.Cancelled.class);
            desk.witness.awaitDown();
        }
    }

    private static void rearm(Desk desk, String profile) {
        desk.core.owner().run("profiles", "save", args("name", "game", "text", "window_title = 'Game'\n" + profile));
        desk.core.arm(desk.game);
        desk.witness.forget();
    }

    private static String awaitGate(Desk desk, String answer) {
        Supplier<Optional<String>> offered =
                () -> desk
                        .core
                        .owner()
                        .call(Requests.op("actions_enumerate").put("query", answer))
                        .findValuesAsString("id")
                        .stream()
                        .filter(id -> id.startsWith(answer + "@"))
                        .findFirst();
        Eventually.holds("the gate asks", () -> offered.get().isPresent());
        return offered.get().orElseThrow();
    }

    /** What the game's window got, with the place of each button. */
    private static List<String> deeds(Desk desk) {
        return desk
                .witness
                .events(Seen.Kind.RAW_KEY_DOWN, Seen.Kind.RAW_KEY_UP, Seen.Kind.BUTTON_DOWN, Seen.Kind.BUTTON_UP)
                .stream()
                .map(seen ->
                        seen.kind() + " " + seen.detail() + (seen.input() instanceof Key ? "" : " " + seen.point()))
                .toList();
    }
}
