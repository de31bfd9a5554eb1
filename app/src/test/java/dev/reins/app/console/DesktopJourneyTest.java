package dev.reins.app.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.console.core.Snapshot;
import dev.reins.app.console.testing.FxDisplay;
import dev.reins.app.console.testing.RunningConsole;
import dev.reins.app.testing.RunningCore;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.input.Input;
import dev.reins.engine.input.Key;
import dev.reins.engine.session.State;
import dev.reins.engine.sight.Frame;
import dev.reins.engine.testing.Eventually;
import dev.reins.platform.testing.Seen.Kind;
import dev.reins.platform.testing.Witness;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import javafx.scene.Node;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The game is a window of an independent X client, beside the console on the supervisor's display. */
class DesktopJourneyTest {
    private static final String SETTINGS = RunningCore.TRUSTING + """
            [[gates]]
            name = "Drop item"
            keys = ["KeyG"]
            """;

    private RunningConsole console;
    private Witness witness;
    private long game;

    @BeforeEach
    void armAWindowByItsTile(@TempDir Path home) {
        witness = new Witness(FxDisplay.get());
        game = witness.openWindow("Game", new Rect(1900, 900, 600, 400));
        witness.moveWindow(game, 1900, 900);
        console = RunningConsole.in(home, SETTINGS);
        FxDisplay.run(() -> {
            console.stage().setX(0);
            console.stage().setY(0);
        });
        console.click(".window-tile");
        console.awaitSession(State.ARMED);
    }

    @AfterEach
    void close() {
        console.close();
        witness.close();
    }

    @Test
    void anActionByHandReachesTheGameAndTheFocusComesBack() {
        console.click(".search");
        console.find("Paused: a person touched the controls.");
        console.openAction("press a key", "Press a key");
        console.write("#field-key", "KeyE");
        witness.forget();
        console.click(".invoke");

        assertThat(witness.await(Kind.KEY_DOWN, Key.KEY_E).window()).isEqualTo(game);
        console.find("Succeeded");
        console.await("the console has the focus again", () -> console.stage().isFocused());
    }

    @Test
    void aHeldEnterIsUpBeforeTheDialogShowsAndAnswersNothing() {
        WireClient agent = console.agent("claude");
        agent.invoke("input", "hold_key", Map.of("key", "Enter", "duration_ms", 30_000), 0);
        witness.awaitDown(Key.ENTER);
        CompletableFuture<Set<Input>> downAsItShows = new CompletableFuture<>();
        try (Witness second = new Witness(FxDisplay.get())) {
            FxDisplay.run(() -> console.context()
                    .pulse()
                    .watch(Snapshot::prompt, prompt -> prompt.ifPresent(_ -> downAsItShows.complete(second.down()))));
            agent.invoke("input", "press_key", Map.of("key", "KeyG"), 0);
            assertThat(downAsItShows).succeedsWithin(Eventually.PATIENCE).isEqualTo(Set.of());
        }

        Node reject = console.find("Reject");
        console.await("the safe answer has the focus", reject::isFocused);
        console.find("Approve");
        assertThat(console.engine().prompts().openCount()).isOne();

        witness.forget();
        console.click("Approve");
        assertThat(witness.await(Kind.KEY_DOWN, Key.KEY_G).window()).isEqualTo(game);
        console.awaitSession(State.ARMED);
    }

    @Test
    void theIndicatorShowsOnTheGameAndIsInNobodysWay() {
        Rect area = witness.clientArea(game);
        Point underIt = new Point(area.width() / 2, 20);
        Point onScreen = underIt.plus(area.x(), area.y());
        Point bare = onScreen.plus(0, 200);
        Eventually.holds("the indicator shows", () -> screenPixel(onScreen) != screenPixel(bare));

        Frame captured = console.host().screen().withFrame(frame -> frame.crop(frame.bounds()));
        assertThat(Arrays.stream(captured.pixels()).distinct()).containsExactly(screenPixel(bare));
        console.agent("claude").run("input", "click", Map.of("x", underIt.x(), "y", underIt.y()));
        assertThat(witness.await("a click", seen -> seen.kind() == Kind.BUTTON_DOWN)
                        .window())
                .isEqualTo(game);
        assertThat(witness.focused()).isEqualTo(game);

        console.engine().hands().panic();
        Eventually.holds("the indicator has gone", () -> screenPixel(onScreen) == screenPixel(bare));
    }

    private int screenPixel(Point point) {
        return FxDisplay.screenPixel(point);
    }
}
