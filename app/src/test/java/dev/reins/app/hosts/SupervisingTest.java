package dev.reins.app.hosts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.console.testing.RunningConsole;
import dev.reins.app.testing.Desk;
import dev.reins.engine.input.Key;
import dev.reins.engine.testing.Eventually;
import dev.reins.platform.testing.TestDisplay;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SupervisingTest {
    @TempDir
    Path home;

    @Test
    void oneConsoleAnswersTwoEnginesPromptsAndItsPanicHaltsBoth() {
        try (Desk one = new Desk(TestDisplay.start(), home.resolve("1"), "");
                Desk two = new Desk(TestDisplay.start(), home.resolve("2"), "");
                RunningConsole console = RunningConsole.in(
                        home.resolve("c"), LinkedHostsTest.link("one", one) + LinkedHostsTest.link("two", two))) {
            Map<String, Desk> desks = Map.of("one", one, "two", two);
            desks.forEach((name, desk) -> {
                desk.begin("hold_key", "key", "KeyW", "duration_ms", 30_000);
                console.find("An agent on the host “" + name + "” has a question");
                console.click("Allow once");
                Eventually.holds(
                        "W is down on " + name, () -> desk.witness.down().contains(Key.KEY_W));
            });
            console.click(".panic");
            for (Desk desk : desks.values()) {
                desk.core.awaitSession("halted: panic");
                Eventually.passes(() -> assertThat(desk.witness.down()).isEmpty());
            }

            two.core.kill();
            console.await("the panic that was lost is told of", () -> {
                console.context().invoker().panic();
                return console.context().notices().shown().stream()
                        .anyMatch(notice -> notice.text().startsWith("The panic did not reach two."));
            });
        }
    }
}
