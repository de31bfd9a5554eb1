package dev.reins.app.mcp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.range.RangeReport;
import dev.reins.app.range.RunningRange;
import dev.reins.app.testing.RunningCore;
import dev.reins.engine.testing.Eventually;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayingTheRangeTest {
    @TempDir
    Path home;

    private RangeReport truth() {
        return RangeReport.read(home.resolve("report")).orElseThrow();
    }

    @Test
    void modelPlaysByKeysAndMouseReadsItsScoreAndIsStoppedAtTheShopUntilAPersonApproves() {
        List<String> range =
                RunningRange.command(home.resolve("report"), "--publish", "--width", "640", "--height", "360");
        try (RunningCore core = RunningCore.playing(
                        range, home, "[permissions]\ninput = 'allow'\nobserve = 'allow'\napps = 'allow'");
                Model model = new Model(core.reins("mcp"))) {
            core.awaitRow("buy@range/shop");
            Eventually.holds(
                    "the range has the mouse",
                    () -> RangeReport.read(home.resolve("report"))
                            .filter(RangeReport::captured)
                            .isPresent());
            RangeReport start = truth();
            RangeReport.Bearing target = start.standing().getFirst();
            long dx = Math.round(Math.IEEEremainder(target.yaw() - start.yaw(), 360) / start.degreesPerCount());
            long dy = Math.round((start.pitch() - target.pitch()) / start.degreesPerCount());
            model.call("act", """
                    {"steps":[{"id":"look","args":{"dx":%d,"dy":%d}},{"id":"click"}]}""".formatted(dx, dy));
            model.call("invoke_action", """
 {"provider":"input","id":"move","args":{"direction":"back","duration_ms":30000},"wait_ms":0}""");
            Eventually.holds(
                    "the player has walked", () -> Math.hypot(truth().x() - start.x(), truth().z() - start.z()) > 0.2);
            model.call("act", """
 {"steps":[{"id":"release_key","args":{"key":"s"}},{"id":"press_key","args":{"key":"b"}}]}""");
            Eventually.holds("the shop is open", () -> truth().shopOpen());

            assertThat(model.call("invoke_action", """
                    {"provider":"app-actions","id":"read@range/score"}""")
                            .body()
                            .findValue("score")
                            .asInt())
                    .isEqualTo(100);
            Eventually.holds(
                    "the shop's marks are published",
                    () -> core.owner()
                            .run("screen", "observe", Map.of("marks", true))
                            .path("marks")
                            .findValuesAsString("source")
                            .contains("game"));

            String revision = model.call("list_actions", "{\"query\":\"buy\"}").at("/revision");
            model.call("invoke_action", """
                    {"provider":"app-actions","id":"buy@range/shop","args":{"item":"ocean","confirm":true},"revision":"%s","wait_ms":0}""".formatted(revision));
            core.awaitRow("approve@");
            assertThat(truth().purchases()).isEmpty();
            core.answer("approve");
            Eventually.passes(() -> assertThat(truth().purchases()).containsExactly("Ocean"));

            model.call("invoke_action", "{\"provider\":\"app-actions\",\"id\":\"restart@range/course\"}");
            Eventually.passes(() -> assertThat(truth().score()).isZero());
        }
    }
}
