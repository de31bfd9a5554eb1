package dev.reins.app.sight;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reins.app.range.RangeReport;
import dev.reins.app.range.RunningRange;
import dev.reins.app.testing.Desk;
import dev.reins.app.testing.RunningCore;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.action.Update;
import dev.reins.engine.catalogue.ListRequest;
import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.testing.Eventually;
import dev.reins.platform.testing.Poster;
import dev.reins.platform.testing.TestDisplay;
import dev.reins.platform.testing.Witness;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class RealProgramsTest {
    @TempDir
    Path home;

    @Test
    void theRangesShopIsReadAndOnlyItsBuyButtonWaitsForAPerson() {
        Path file = home.resolve("report.json");
        try (RunningCore core = RunningCore.playing(RunningRange.command(file), home, RunningCore.TRUSTING)) {
            core.awaitSession("armed");
            WireClient agent = core.agent("shopper");
            Gatehouse gates = new Gatehouse(core, agent);
            Eventually.holds("the range has the pointer", () -> View.of(agent).pointerCaptured());
            agent.run("input", "press_key", Map.of("key", "KeyB"));
            Eventually.passes(() -> assertThat(View.of(agent, "marks", true).labels())
                    .containsSubsequence("Copper", "Ocean", "Ivory", "Buy", "Close"));
            View shop = View.of(agent, "marks", true);
            Rect buy = shop.mark("Buy").box();

            gates.assertPasses("mark", shop.mark("Ocean").mark());
            gates.assertGated("x", buy.right() - 2, "y", buy.y() + 2);
            assertThat(RangeReport.read(file).orElseThrow().purchases()).isEmpty();

            // By now the button is highlighted, and the approval must still hold.
            assertThat(gates.answer(
                            "approve", gates.stopped("mark", shop.mark("Buy").mark())))
                    .isInstanceOf(Update.Succeeded.class);
            Eventually.passes(() ->
                    assertThat(RangeReport.read(file).orElseThrow().purchases()).containsExactly("Ocean"));
            gates.assertPasses(
                    "x", shop.mark("Close").x() + 2, "y", buy.centre().y());
        }
    }

    @Test
    void whenTesseractHasNoModelAClickOnWordsWaitsForAPersonAndAMarkStillNamesItsGate() {
        try (TestDisplay display = TestDisplay.start();
                Witness witness = new Witness(display)) {
            long window = witness.openWindow("Game", new Rect(0, 0, 640, 300));
            Menus menu = new Menus(0, Menus.Style.FILLED, 640, 300);
            menu.button("Play", new Rect(100, 100, 240, 64));
            Poster.show(witness, window, menu.frame());
            Map<String, String> broken = new HashMap<>(display.environment());
            broken.put("TESSDATA_PREFIX", home.toString());
            try (RunningCore core = RunningCore.start(home, broken, RunningCore.TRUSTING, List.of())) {
                core.arm(window);
                WireClient agent = core.agent("player");

                new Gatehouse(core, agent).assertGated("x", 220, "y", 132);
                assertThatThrownBy(() -> View.of(agent, "marks", true)).hasMessageContaining("no English model");

                View.of(agent);
                agent.run(
                        "screen",
                        "set_marks",
                        Map.of(
                                "marks",
                                List.of(Map.of("label", "Sell", "x", 100, "y", 100, "width", 240, "height", 64))));
                new Gatehouse(core, agent).stopped("mark", 1);
                assertThat(core.owner().enumerate(ListRequest.of("")).toString())
                        .contains("Sell")
                        .doesNotContain("Unreadable");
            }
        }
    }

    @Test
    void aClickOnWhatAScaledDownImageShowsHitsItInALargeWindowAtDoubleScale() {
        try (TestDisplay display = TestDisplay.start(3200, 1800)) {
            Map<String, String> doubled = new HashMap<>(display.environment());
            doubled.put("GDK_SCALE", "2");
            ProcessBuilder factory =
                    new ProcessBuilder("gtk3-widget-factory").redirectError(ProcessBuilder.Redirect.DISCARD);
            factory.environment().putAll(doubled);
            display.launch(factory);
            try (RunningCore core = RunningCore.start(home, doubled, RunningCore.TRUSTING, List.of())) {
                Supplier<JsonNode> windows =
                        () -> core.owner().call(Desk.args("op", "windows")).path("windows");
                Eventually.holds("the factory shows", () -> !windows.get().isEmpty());
                core.arm(windows.get().path(0).path("window").asLong());
                WireClient agent = core.agent("clicker");
                View whole = View.of(agent, "settle_ms", 1000);
                Object[] header = {
                    "marks", true, "region_x", 0, "region_y", 0, "region_width", 1280, "region_height", 160
                };
                Eventually.passes(
                        () -> assertThat(View.of(agent, header).labels()).contains("Page 2", "togglebutton"));
                Point tab = View.of(agent, header).mark("Page 2").box().centre();

                agent.run("input", "click", Map.of("x", tab.x(), "y", tab.y()));

                assertThat(whole.scale()).isLessThan(0.5);
                Eventually.passes(() -> assertThat(View.of(agent, header).labels())
                        .contains("Page 2")
                        .doesNotContain("togglebutton"));
            }
        }
    }
}
