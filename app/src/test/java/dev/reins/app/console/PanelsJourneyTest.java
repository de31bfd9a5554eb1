package dev.reins.app.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.within;

import dev.reins.app.console.core.Call;
import dev.reins.app.console.live.FrameView;
import dev.reins.app.console.paint.Surface;
import dev.reins.app.console.testing.FxDisplay;
import dev.reins.app.console.testing.RunningConsole;
import dev.reins.app.range.RangeReport;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.executor.Held;
import dev.reins.engine.geometry.Point;
import dev.reins.engine.input.Button;
import dev.reins.engine.input.Input;
import dev.reins.engine.input.Key;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.session.Reason;
import dev.reins.engine.settings.Gate;
import dev.reins.engine.testing.Eventually;
import dev.reins.platform.testing.Witness;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The live page's panels, on one console and one range. Each journey leaves the session armed and nothing held. */
class PanelsJourneyTest {
    private static final String ALLOWING = "[permissions]\ninput = 'allow'\nobserve = 'allow'\n";

    @TempDir
    static Path home;

    private static RunningConsole console;
    private static WireClient agent;

    @BeforeAll
    static void open() {
        console = RunningConsole.in(home, ALLOWING).playingRange("--width", "640", "--height", "360");
        agent = console.agent("scout");
        console.await(
                "the game shows",
                () -> console.lookUp("#live-picture")
                        .filter(picture -> ((FrameView) picture).frames() > 0)
                        .isPresent());
    }

    /** The engine shares this process, so a long collection halts it. That must not fail the journeys that follow. */
    @BeforeEach
    void resumeAfterAStall() {
        if (console.engine().hands().session().reason() == Reason.STALL) {
            FxDisplay.run(() -> console.context().invoker().invoke(Call.of("session", "resume")));
            agent.run("session", "wait_armed", Map.of());
        }
    }

    @AfterAll
    static void close() {
        console.close();
    }

    @Test
    void oneInputIsReleasedAndOneSubgoalCancelledFromTheHeldView() {
        agent.invoke("input", "hold_key", Map.of("key", "KeyQ", "duration_ms", 30_000, "subgoal", "lean"), 0);
        console.clickNamed("Release KeyQ");
        awaitHeld();

        agent.invoke("input", "hold_key", Map.of("key", "KeyE", "duration_ms", 30_000, "subgoal", "use"), 0);
        console.clickNamed("Cancel the subgoal use");
        awaitHeld();

        assertThatThrownBy(() -> agent.run("input", "press_key", Map.of("key", "KeyE", "subgoal", "use")))
                .hasMessageContaining("cancelled");
    }

    @Test
    void aRefusalIsFoundInTheTableAndExplained() {
        assertThatThrownBy(() -> agent.run("input", "press_key", Map.of("key", "MetaLeft")))
                .isInstanceOf(Refusal.class);

        console.click("Table");
        console.click("#timeline-filter");
        console.robot().write("metaleft");
        console.click("denied_key");

        console.await(
                "its details show",
                () -> console.robot()
                        .from(console.lookUp("#timeline-details").orElseThrow())
                        .lookup((Node node) ->
                                node instanceof Label label && label.getText().startsWith("denied_key: "))
                        .tryQuery()
                        .isPresent());
        console.click("Table");
        console.clickNamed("Close the details");
        console.click("Frozen");
    }

    @Test
    void theSupervisorPlaysAndHandsBack() {
        long observation =
                agent.run("screen", "observe", Map.of()).path("observation").asLong();
        RangeReport before = console.range();
        try (Witness desktop = new Witness(FxDisplay.get())) {
            console.click("Take control");
            Eventually.holds("the console has the devices", () -> desktop.isPointerGrabbed());

            desktop.person().press(Key.KEY_W, Button.RIGHT);
            for (int push = 0; push < 30; push++) {
                desktop.person().moveBy(1, 0);
            }
            awaitHeld(Key.KEY_W, Button.RIGHT);
            Eventually.holds(
                    "the player walks and turns",
                    () -> console.range().z() != before.z() && console.range().yaw() != before.yaw());
            assertThatThrownBy(() -> agent.run("screen", "observe", Map.of())).hasMessageContaining("controls");

            desktop.person().tap(Key.F12);
            awaitHeld();
            desktop.person().release(Key.KEY_W, Button.RIGHT);
            Eventually.holds("the devices are free", () -> !desktop.isPointerGrabbed());
        }

        agent.run("session", "wait_armed", Map.of());
        Refusal stale = catchThrowableOfType(
                Refusal.class, () -> agent.run("input", "click", Map.of("x", 5, "y", 5, "observation", observation)));
        assertThat(stale.code()).isEqualTo(Code.STALE_OBSERVATION);
    }

    @Test
    void aTargetIsPickedWithTheMouse() {
        CompletableFuture<Point> picked = new CompletableFuture<>();
        FxDisplay.run(() -> console.context().picker().request(picked::complete));

        console.click("#live-picture");

        Eventually.holds("a point is picked", picked::isDone);
        assertThat(picked.join().distanceTo(new Point(320, 180))).isLessThan(4);
    }

    @Test
    void aGateIsDrawnNamedAndRemoved() {
        console.click("Regions");
        console.click("Draw a gated region");
        console.robot().moveTo(console.find("#live-picture")).drag().dropBy(80, 50);
        console.click("#region-name");
        console.robot().write("Till\n");

        console.find(".gate-box");
        Gate gate = console.engine().hands().session().game().profile().gates().getFirst();
        assertThat(gate.name()).isEqualTo("Till");
        assertThat(gate.region().x()).isCloseTo(0.5, within(0.01));

        console.click("Regions");
        console.click("Remove the gate “Till”");
        console.await("the gate is gone", () -> console.lookUp(".gate-box").isEmpty());
    }

    @Test
    void aChangeOfThemeRepaintsTheDrawings() {
        Node devices = console.find("#held-devices");
        Supplier<Double> brightness = () -> FxDisplay.read(() ->
                devices.snapshot(null, null).getPixelReader().getColor(1, 1).getBrightness());

        FxDisplay.run(() -> console.context().theme().dark().set(false));
        assertThat(brightness.get()).isGreaterThan(0.9);
        FxDisplay.run(() -> console.context().theme().dark().set(true));
        assertThat(brightness.get()).isLessThan(0.2);
    }

    @Test
    void aFrozenWindowGivesUpControlAndTheDevices() {
        CompletableFuture<Void> thaw = new CompletableFuture<>();
        try (Witness desktop = new Witness(FxDisplay.get())) {
            console.click("Take control");
            Eventually.holds("the console has the devices", desktop::isPointerGrabbed);
            desktop.person().press(Key.KEY_Q);
            awaitHeld(Key.KEY_Q);

            console.context().threads().ui().execute(thaw::join);

            awaitHeld();
            Eventually.holds("the devices are free", () -> !desktop.isPointerGrabbed());
            desktop.person().release(Key.KEY_Q);
        } finally {
            thaw.complete(null);
        }
    }

    @Test
    void atRestNothingIsRedrawn() {
        Surface<?> chart = (Surface<?>) console.find("#timeline-chart");
        Surface<?> devices = (Surface<?>) console.find("#held-devices");
        Supplier<Long> paintings = () -> FxDisplay.read(() -> chart.paintings() + devices.paintings());

        Eventually.holds("thirty frames pass with no painting", () -> {
            long before = paintings.get();
            IntStream.range(0, 10).forEach(_ -> console.settle());
            return before > 0 && paintings.get() == before;
        });
    }

    private static void awaitHeld(Input... inputs) {
        Eventually.passes(() -> assertThat(console.engine().hands().held())
                .extracting(Held::input)
                .containsExactlyInAnyOrder(inputs));
    }
}
