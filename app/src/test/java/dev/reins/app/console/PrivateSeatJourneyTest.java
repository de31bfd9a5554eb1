package dev.reins.app.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.console.testing.FxDisplay;
import dev.reins.app.console.testing.RunningConsole;
import dev.reins.app.console.testing.Shop;
import dev.reins.app.range.RangeReport;
import dev.reins.app.range.RunningRange;
import dev.reins.app.testing.RunningCore;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.action.Update;
import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.permission.Grant;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.testing.Eventually;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PrivateSeatJourneyTest {
    @TempDir
    Path home;

    @Test
    void aFirstRunGoesFromAFailedLaunchToPlayingByHand() {
        try (RunningConsole console = RunningConsole.in(home, "")) {
            console.write(".game-command", "no-such-game --fast");
            console.click("Launch");
            console.find("There is no program no-such-game. Check its name, or give its whole path.");
            assertThat(console.host().seats().current().orElseThrow().isDesktop())
                    .isTrue();

            Path report = home.resolve("report.json");
            console.write(
                    ".game-command",
                    RunningRange.command(report, "--width", "320", "--height", "200").stream()
                            .map(word -> "\"" + word + "\"")
                            .collect(Collectors.joining(" ")));
            console.click("Launch");
            console.find("ARMED");
            console.find(".connect .copy-text");

            console.openAction("press a key", "Press a key");
            console.click(".invoke");
            console.find("This is required.");
            console.click(".capture");
            console.type(KeyCode.B);
            console.await(
                    "the key is in its field",
                    () -> ((TextField) console.lookUp("#field-key").orElseThrow())
                            .getText()
                            .equals("b"));
            console.click(".invoke");
            console.find("Succeeded");
            Eventually.holds(
                    "the shop is open",
                    () -> RangeReport.read(report).orElseThrow().shopOpen());

            Rect buy = RangeReport.read(report).orElseThrow().button("Buy");
            console.openAction("click", "Click");
            console.click(".pick");
            console.await(
                    "the form wants a point",
                    () -> console.context().picker().picking().get());
            FxDisplay.run(() -> console.context().picker().pick(buy.centre()));
            console.click(".invoke");
            console.find("Succeeded");
            Eventually.holds(
                    "the owner's click passed with no gate",
                    () -> RangeReport.read(report).orElseThrow().purchases().size() == 1);
        }
    }

    @Test
    void aFormThatWasOpenedBeforeTheGameCanPickAPointInIt() {
        try (RunningConsole console = RunningConsole.in(home, "")) {
            console.openAction("click", "Click");
            console.playingRange("--width", "320", "--height", "200");

            console.click(".pick");
            console.find("Click the target. Escape cancels.");
        }
    }

    @Test
    void aPromptLeavesTheFocusAloneAndItsGrantCanBeRevoked() {
        try (RunningConsole console = RunningConsole.in(home, "").playingRange("--width", "320", "--height", "200")) {
            console.write(".search", "ho");
            Node search = console.find(".search");
            WireClient agent = console.agent("claude");
            agent.invoke("input", "hold_key", Map.of("key", "KeyW", "duration_ms", 30_000, "subgoal", "cross"), 0);
            console.agent("second").invoke("screen", "observe", Map.of(), 0);

            console.find("“claude” asks to press keys and move the mouse in the game");
            console.find("2 questions");
            assertThat(FxDisplay.read(search::isFocused)).isTrue();
            console.click("Allow for this session");
            Eventually.holds("W is held", () -> console.engine().hands().held().size() == 1);

            console.find("“second” asks to see the game's window");
            console.type(KeyCode.ESCAPE);
            console.await(
                    "the prompt has gone", () -> console.lookUp(".prompt-card").isEmpty());
            assertThat(console.engine().grants().all()).extracting(Grant::agent).containsExactly("claude");

            console.click(".revoke");
            Eventually.holds("W is up", () -> console.engine().hands().held().isEmpty());
            assertThat(console.engine().grants().all()).isEmpty();
        }
    }

    @Test
    void aRejectedGateBuysNothing() {
        try (RunningConsole console =
                RunningConsole.in(home, RunningCore.TRUSTING).playingRange("--width", "640", "--height", "360")) {
            WireClient agent = console.agent("claude");
            Rect buy = Shop.open(console, agent, "main");
            long click = Shop.askToClick(agent, buy, "main");

            Node outline = console.find(".gate-outline");
            Node picture = console.find(".gate-picture .image-view");
            console.await("the outline is on the button", () -> {
                Bounds shown = picture.getBoundsInParent();
                Bounds ring = outline.getBoundsInParent();
                double scale = 640 / shown.getWidth();
                return buy.contains(new Point((int) ((ring.getCenterX() - shown.getMinX()) * scale), (int)
                        ((ring.getCenterY() - shown.getMinY()) * scale)));
            });
            console.click("Reject");

            assertThat(agent.status(click, 20_000).receipt().update())
                    .isInstanceOfSatisfying(
                            Update.Failed.class,
                            failed -> assertThat(failed.error().code()).isEqualTo(Code.CONFIRMATION_REJECTED));
            assertThat(console.range().purchases()).isEmpty();
        }
    }
}
