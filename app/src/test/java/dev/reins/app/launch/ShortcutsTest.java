package dev.reins.app.launch;

import static dev.reins.engine.testing.Rig.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reins.app.range.RunningRange;
import dev.reins.app.testing.Desk;
import dev.reins.app.testing.ModelServer;
import dev.reins.app.testing.RunningCore;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.action.Update;
import dev.reins.engine.input.Key;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.testing.Eventually;
import dev.reins.platform.testing.TestDisplay;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class ShortcutsTest {
    @TempDir
    Path home;

    private static void save(RunningCore core, String shortcut) {
        core.owner().run("shortcuts", "draft", json("{'shortcut':{'name':'s'," + shortcut + "}}"));
        JsonNode digest =
                core.owner().run("shortcuts", "review", Map.of("name", "s")).get("digest");
        core.owner().run("shortcuts", "save", Map.of("name", "s", "digest", digest, "confirm", true));
    }

    private static String log(RunningCore core) {
        return core.owner()
                .run("notes", "read", Map.of("item", "Log"))
                .get("text")
                .asString();
    }

    @Test
    void shortcutReadsTheRangesScoreSummarisesItAndAppendsThatToANote() throws IOException {
        try (ModelServer model = new ModelServer();
                RunningCore core = RunningCore.playing(
                        RunningRange.command(home.resolve("report"), "--publish", "--width", "640", "--height", "360"),
                        home,
                        model.settings())) {
            core.answer("allow-once");
            core.awaitRow("read@range/score");
            core.owner().run("notes", "create", Map.of("title", "Log", "text", "Scores"));
            save(core, """
                    'steps':[{'name':'score','provider':'app-actions','id':'read@range/score'},
                      {'name':'summary','provider':'transform','id':'summarise','args':{'resource':'previous'}},
                      {'name':'note','provider':'notes','id':'append','args':{'page':'Log'},'bind':{'text':'summary.text'}}]""");
            core.owner().run("shortcuts", "run@s", Map.of());
            assertThat(log(core)).startsWith("Scores\nIn short: {\"score\":0,\"hits\":0");
        }
    }

    @Test
    void gateStopsARunThatTheOwnerStartedAndAPanicEndsIt() {
        try (Desk desk = new Desk(TestDisplay.start(), home, "[[gates]]\nname = 'Drop'\nkeys = ['KeyG']")) {
            save(
                    desk.core,
                    "'steps':[{'name':'drop','provider':'input','id':'hold_key','args':{'key':'KeyG','duration_ms':30000}}]");
            long run = desk.core
                    .owner()
                    .invoke("shortcuts", "run@s", Map.of(), 0)
                    .receipt()
                    .brokerInvocationId();
            desk.core.awaitRow("approve@");
            assertThat(desk.witness.down()).isEmpty();
            desk.core.answer("approve");
            Eventually.holds("G is down", () -> desk.witness.down().contains(Key.KEY_G));
            desk.agent.run("session", "panic", Map.of());
            assertThat(desk.core.owner().status(run, 10_000).receipt().update()).isInstanceOf(Update.Cancelled.class);
            assertThatThrownBy(() -> desk.core.agent("shortcut:s")).isInstanceOf(Refusal.class);
        }
    }

    @Test
    void scheduleFiresExactlyOnceAcrossAKill() {
        try (RunningCore first = RunningCore.start(home, Map.of(), "", List.of())) {
            first.owner().run("notes", "create", Map.of("title", "Log"));
            LocalTime soon =
                    LocalTime.now(ZoneId.systemDefault()).plusSeconds(4).truncatedTo(ChronoUnit.SECONDS);
            save(
                    first,
                    "'daily_at':'" + soon
                            + "','steps':[{'name':'note','provider':'notes','id':'append','args':{'page':'Log','text':'ran'}}]");
            Eventually.holds("it has run", () -> !log(first).isEmpty());
            first.kill();
        }
        try (RunningCore core = RunningCore.start(home, Map.of(), "", List.of())) {
            // Saving any shortcut makes the schedule look again before it answers.
            core.owner()
                    .run(
                            "shortcuts",
                            "import",
                            json("{'shortcut':{'name':'t','steps':[{'name':'n','provider':'notes','id':'list'}]}}"));
            core.owner()
                    .run(
                            "shortcuts",
                            "save",
                            Map.of(
                                    "name",
                                    "t",
                                    "confirm",
                                    true,
                                    "digest",
                                    core.owner()
                                            .run("shortcuts", "review", Map.of("name", "t"))
                                            .get("digest")));
            Eventually.holds(
                    "no job is left",
                    () -> core.owner()
                            .run("session", "jobs", Map.of())
                            .get("jobs")
                            .isEmpty());
            assertThat(log(core)).isEqualTo("ran");
            assertThat(core.owner()
                            .run("shortcuts", "list", Map.of())
                            .at("/saved/0/last_scheduled_run/day")
                            .isString())
                    .isTrue();
        }
    }

    @Test
    void notesKeepAnyTextAndTransformsAreUnavailableWithNoModel() {
        try (RunningCore core = RunningCore.start(home, Map.of(), "", List.of())) {
            WireClient agent = core.agent("ann");
            String odd = "'); DROP TABLE pages; -- é𝄞";
            String item = agent.run("notes", "create", Map.of("title", odd, "text", odd))
                    .get("item")
                    .asString();
            agent.run("notes", "append", Map.of("page", item, "text", "more"));
            assertThat(core.owner()
                            .run("notes", "read", Map.of("item", odd))
                            .get("text")
                            .asString())
                    .isEqualTo(odd + "\nmore");
            assertThatThrownBy(() -> agent.run("notes", "append", Map.of("page", item, "text", "x".repeat(200_000))))
                    .hasMessageContaining("nothing was added");
            assertThatThrownBy(() -> agent.run("notes", "delete", Map.of("page", item)))
                    .hasMessageContaining("confirm");
            agent.run("notes", "delete", Map.of("page", item, "confirm", true));
            assertThat(agent.run("notes", "create", Map.of("title", "Next"))
                            .get("item")
                            .asString())
                    .isNotEqualTo(item);
            assertThat(agent.run("notes", "list", Map.of()).findValuesAsString("title"))
                    .containsExactly("Next");
            assertThatThrownBy(() -> agent.run("transform", "summarise", Map.of("input", "x")))
                    .hasMessageContaining("no model");
        }
    }
}
