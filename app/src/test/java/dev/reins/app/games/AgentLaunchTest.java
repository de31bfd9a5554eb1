package dev.reins.app.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.testing.Eventually;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AgentLaunchTest {
    @Test
    void anAgentIsAskedForAndMayLaunchOnlySoOften(@TempDir Path home) {
        try (Arcade arcade = Arcade.in(home, Map.of(), "")) {
            Path started = home.resolve("started");
            arcade.profile("broken", List.of("sh", "-c", "touch \"$0\"; exit 3", started.toString()), "");
            WireClient agent = arcade.core().agent("player");

            agent.invoke("applications", "broken", Map.of(), 0);
            arcade.core().awaitRow("allow-session@");
            assertThat(started).doesNotExist();
            arcade.core().answer("allow-session");
            Eventually.holds(
                    "it has run and failed",
                    () -> Files.exists(started) && arcade.running().isEmpty());

            for (int i = 1; i < LaunchLimits.AGENT_LAUNCHES_A_MINUTE; i++) {
                assertThatThrownBy(() -> agent.run("applications", "broken", Map.of()))
                        .hasMessageContaining("status 3");
            }
            assertThatThrownBy(() -> agent.run("applications", "broken", Map.of()))
                    .hasMessageContaining("times a minute");
            assertThatThrownBy(() -> arcade.launch("broken")).hasMessageContaining("status 3");
        }
    }
}
