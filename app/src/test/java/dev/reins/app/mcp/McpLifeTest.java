package dev.reins.app.mcp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.testing.Finished;
import dev.reins.app.testing.RunningCore;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.testing.Eventually;
import dev.reins.platform.testing.TestDisplay;
import dev.reins.platform.testing.Witness;
import io.modelcontextprotocol.spec.McpSchema;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The server outlives engines, and fits what they give to what clients take. */
class McpLifeTest {
    @TempDir
    Path home;

    @Test
    void engineMayStartLateAndRestartWithOtherPermissions() throws Exception {
        Map<String, String> environment =
                Map.of("XDG_RUNTIME_DIR", home.resolve("run").toString());
        assertThat(Finished.run(RunningCore.reins(environment, "mcp", "--selftest"), "")
                        .status())
                .isEqualTo(2);
        try (Model model = new Model(RunningCore.reins(environment, "mcp"))) {
            assertThat(model.client.listTools().tools()).hasSize(7);
            Model.Result early = model.call("observe", "{}");
            assertThat(early.isError()).isTrue();
            assertThat(early.at("/error/code")).isEqualTo("engine_unreachable");

            try (RunningCore core = RunningCore.start(home, Map.of(), "", List.of())) {
                Model.Result idle = model.call("invoke_action", "{\"provider\":\"input\",\"id\":\"click\"}");
                assertThat(List.of(idle.at("/error/code"), idle.at("/session/state")))
                        .containsExactly("not_armed", "idle");
                Eventually.holds("the client hears that the tools changed", () -> model.toolChanges.get() == 1);
                assertThat(Finished.run(core.reins("mcp", "--selftest"), "").out())
                        .contains("is idle", "observe, act");
                core.kill();
            }
            try (RunningCore core = RunningCore.start(home, Map.of(), "[permissions]\ninput = \"deny\"", List.of())) {
                assertThat(model.call("get_state", "{}").body().get("pid").asLong())
                        .isEqualTo(core.pid());
                assertThat(model.client.listTools().tools())
                        .extracting(McpSchema.Tool::name)
                        .contains("observe")
                        .doesNotContain("act");
            }
        }
    }

    @Test
    void imageOfATallWindowIsShrunkToWhatClientsAccept() {
        try (TestDisplay display = TestDisplay.start(1000, 2400);
                Witness witness = new Witness(display);
                RunningCore core = RunningCore.on(display, home, RunningCore.TRUSTING);
                Model model = new Model(core.reins("mcp"))) {
            core.arm(witness.openWindow("Tall", new Rect(0, 0, 1000, 2400)));

            Model.Result seen = model.call("observe", "{}");
            assertThat(seen.body().at("/result/height").asInt(0))
                    .as("%s", seen.body())
                    .isBetween(1500, 2000);
            assertThat(seen.whole().content()).last().isInstanceOf(McpSchema.ImageContent.class);
        }
    }
}
