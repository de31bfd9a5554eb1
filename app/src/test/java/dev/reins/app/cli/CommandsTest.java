package dev.reins.app.cli;

import static dev.reins.app.testing.Desk.args;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.launch.ScratchEngine;
import dev.reins.app.testing.Finished;
import dev.reins.app.testing.RunningCore;
import dev.reins.app.wire.client.Receipts;
import dev.reins.app.wire.client.Requests;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.action.Action;
import dev.reins.engine.action.Job;
import dev.reins.engine.action.Param;
import dev.reins.engine.action.Params;
import dev.reins.engine.action.Permission;
import dev.reins.engine.action.Risk;
import dev.reins.engine.action.Secret;
import dev.reins.engine.json.Json;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** The client commands, against an engine that also has a secret, a readable application and hostile text. */
class CommandsTest {
    private static final String PASSWORD = "correct horse";
    private static ScratchEngine scratch;

    @BeforeAll
    static void start(@TempDir Path directory) {
        scratch = new ScratchEngine(directory);
        scratch.offerMany(450);
        Param<Secret> password = Params.secret("password", "The vault's.");
        Param<Integer> duration = Params.integer("duration_ms", "How long.", 1, 30_000);
        Param<String> item = Params.text("item", "A page.", 80).optional();
        Param<JsonNode> thing = Params.anyObject("thing", "What to keep.");
        scratch.engine()
                .offer(List.of(
                        Action.declare("vault", "keep", "Keep")
                                .permission(Permission.ANYONE)
                                .params(thing)
                                .answers((given, _) -> given.get(thing)),
                        Action.declare("camera", "read", "Read")
                                .permission(Permission.ANYONE)
                                .risk(Risk.READ)
                                .answers((_, _) -> Map.of("image_base64", "AQID")),
                        Action.declare("vault", "open", "Open\u001b[2J\nthe\u202e vault\u009b")
                                .permission(Permission.ANYONE)
                                .params(password)
                                .answers((given, _) -> Map.of(
                                        "opened", given.get(password).reveal().equals(PASSWORD))),
                        Action.declare("vault", "wait", "Wait")
                                .permission(Permission.ANYONE)
                                .params(duration)
                                .starts((given, job) -> scratch.engine()
                                        .time()
                                        .after(Duration.ofMillis(given.get(duration)), () -> job.succeed(Job.DONE))),
                        Action.declare("vault", "dial", "Dial")
                                .permission(Permission.ANYONE)
                                .params(Params.array("digits", "The code.", Params.integer("digit", "", 0, 9), 2, 2))
                                .answers((_, _) -> Job.DONE),
                        Action.declare("vault", "read", "Read")
                                .permission(Permission.ANYONE)
                                .risk(Risk.READ)
                                .params(item)
                                .answers((given, _) ->
                                        Map.of("page", given.find(item).orElse("index")))));
    }

    @AfterAll
    static void stop() {
        scratch.close();
    }

    @Test
    void listIsATableAndNamesTheCommandForTheNextPage() {
        Finished first = reins("actions", "list", "shop");
        assertThat(first.out().lines())
                .hasSize(201)
                .element(1)
                .asString()
                .containsSubsequence("shop", "take-0", "Take item 0", "amount [note]");

        String next = first.err().strip().replaceAll(".*Next page: reins ", "");
        assertThat(Finished.reins(List.of(next.split(" "))).out())
                .contains("take-200 ")
                .doesNotContain("take-199 ");
    }

    @Test
    void othersTextCannotSteerTheTerminal() {
        assertThat(reins("actions", "list", "vault", "open").out().lines()).hasSize(2);
        for (Finished shown : List.of(
                reins("actions", "list", "vault"),
                reins("actions", "list", "vault", "--json"),
                reins("actions", "show", "vault", "open"))) {
            assertThat(shown.out()).contains("Open").doesNotContain("\u001b", "\u202e", "\u009b");
        }
    }

    @Test
    void invokeTakesPairsOrJsonAndWaitsWhereverTheFlagStands() {
        for (Finished done : List.of(
                reins("actions", "invoke", "vault", "dial", "--wait", "digits=4, 2"),
                reins("actions", "invoke", "vault", "dial", "--wait", "digits=\uFEFF[4, 2]\r"),
                reins("actions", "invoke", "vault", "keep", "--wait", "thing=\uFEFF{}\r"),
                reins("actions", "invoke", "--wait", "vault", "wait", "duration_ms=20"),
                reins("actions", "invoke", "vault", "wait", "duration_ms=20", "--wait", "9000"),
                reins("actions", "invoke", "vault", "wait", "--args-json", "{\"duration_ms\":20}", "--wait=9000"))) {
            assertThat(done.status()).as(done.err()).isZero();
            assertThat(Receipts.isIn("succeeded", done.json())).isTrue();
        }
    }

    @Test
    void jobOutlivesItsCommandAndCanBeFollowedAndCancelled() {
        Finished begun = reins("actions", "invoke", "vault", "wait", "duration_ms=30000");
        String job = String.valueOf(Receipts.numberOf(begun.json()));
        assertThat(begun.err()).contains("reins actions status " + job + " --wait");
        assertThat(Receipts.isRunning(
                        reins("actions", "status", job, "--wait=30").json()))
                .isTrue();

        assertThat(reins("actions", "cancel", job).status()).isZero();
        Finished ended = reins("actions", "status", "--wait", job);
        assertThat(ended.status()).isEqualTo(1);
        assertThat(ended.err()).contains("cancelled");
    }

    @Test
    void refusalPrintsTheNextCommandAndThatOneAWorkingExample() {
        Finished unknown = reins("actions", "invoke", "input", "fly");
        assertThat(unknown.status()).isEqualTo(1);
        assertThat(unknown.err()).contains("unknown_action", "Try: reins actions list");

        Finished wrong = reins("actions", "invoke", "vault", "wait", "duration_ms=soon", "--json");
        assertThat(wrong.json().at("/err/code").asString()).isEqualTo("invalid_arguments");
        Finished shown = follow(wrong.err(), "Try: ");
        assertThat(shown.out()).contains("integer, 1 to 30000");
        assertThat(follow(shown.out(), "Example: ").status()).isZero();
    }

    @Test
    void secretIsRefusedInAnArgumentListAndReachesNoRecordFromStandardInput() throws Exception {
        for (Finished refused : List.of(
                reins("actions", "invoke", "vault", "open", "password=" + PASSWORD),
                reins("actions", "invoke", "vault", "open", "--args-json", "{\"password\":\"" + PASSWORD + "\"}"))) {
            assertThat(refused.status()).isEqualTo(2);
            assertThat(refused.err()).contains("--args-stdin").doesNotContain(PASSWORD);
        }

        Finished opened = Finished.run(
                process("actions", "invoke", "vault", "open", "--args-stdin"),
                "\uFEFF{\"password\":\"" + PASSWORD + "\"}\r\n");
        assertThat(Receipts.valueOf(opened.json()).get("opened").asBoolean()).isTrue();
        assertThat(opened.out() + reins("state-dump", "--history").out())
                .contains("[secret]")
                .doesNotContain(PASSWORD);
    }

    @Test
    void sessionAnswersEachLineInOrderAndLoadsNoWindowOrDatabase() throws Exception {
        ProcessBuilder session = process("actions", "session");
        session.command().add(1, "-Xlog:class+load:stderr");
        Finished done = Finished.run(
                session,
                Requests.invoke("vault", "wait", args("duration_ms", 50), 5000) + "\nbroken\n{\"op\":\"windows\"}");

        assertThat(done.status()).isZero();
        assertThat(done.out().lines()).hasSize(3);
        assertThat(done.out()).containsSubsequence("succeeded", "parse_error", "Blank");
        assertThat(done.err())
                .contains("SessionCommand")
                .doesNotContain(" javafx.", " org.sqlite.", " com.sun.jna.", " reactor.");
    }

    @Test
    void readFindsAnApplicationsReadAction() {
        assertThat(reins("read", "vault", "--json").out()).isEqualToIgnoringNewLines("{\"page\":\"index\"}");
        assertThat(reins("read", "vault", "gold").json().get("page").asString()).isEqualTo("gold");
        assertThat(reins("read", "shop").status()).isEqualTo(1);
    }

    @Test
    void imageOptionIsNeverDroppedInSilence(@TempDir Path folder) {
        Path file = folder.resolve("frame.jpg");

        assertThat(reins("read", "vault", "--image", file.toString()).err()).contains("has no image");
        assertThat(reins("actions", "invoke", "vault", "wait", "duration_ms=9000", "--wait=1", "--image=" + file)
                        .err())
                .contains("--wait --image " + file);
        assertThat(reins("read", "camera", "--image", file.toString()).out()).doesNotContain("AQID");
        assertThat(file).hasBinaryContent(new byte[] {1, 2, 3});
    }

    @Test
    void whateverTheEngineTookCanBeReadInItsAnswersAndHistory() {
        String deepest = "{\"a\":".repeat(Json.MAX_DEPTH) + 1 + "}".repeat(Json.MAX_DEPTH);
        try (WireClient agent = WireClient.connect(scratch.socket(), "deep")) {
            assertThat(agent.run("vault", "keep", Map.of("thing", deepest))).isEqualTo(Json.MAPPER.readTree(deepest));
        }

        Finished history = reins("state-dump", "--history", "--name", "deep");
        assertThat(history.status()).as(history.err()).isZero();
        assertThat(history.out()).contains("keep");
    }

    @Test
    void addressMayComeBeforeTheCommand() {
        assertThat(Finished.reins(List.of("--socket", scratch.socket().toString(), "windows"))
                        .out())
                .contains("TITLE", "Blank");
    }

    @Test
    void wrongUsageAndAMissingEngineAreStatusTwo() {
        assertThat(reins("actions", "invoke", "vault", "wait", "20").status()).isEqualTo(2);
        Finished misspelt = Finished.reins(List.of("action"));
        assertThat(misspelt.status()).isEqualTo(2);
        assertThat(misspelt.err()).contains("reins actions");

        Finished alone = Finished.reins(List.of("windows", "--socket", scratch.socket() + ".none"));
        assertThat(alone.status()).isEqualTo(2);
        assertThat(alone.err()).contains("Start it with: reins");
    }

    @Test
    void helpLeadsWithTheActionModelAndTheVersionIsStamped() {
        assertThat(Finished.reins(List.of("--help")).out()).containsSubsequence("actions list", "Usage:", "doctor");
        assertThat(Finished.reins(List.of("--version")).out().strip()).matches("reins \\d+\\.\\d+\\.\\d+");
    }

    @Test
    void completionCompletesInBash() throws Exception {
        String script = Finished.reins(List.of("completion")).out()
                + "\nCOMP_WORDS=(reins actions inv); COMP_CWORD=2; COMP_LINE='reins actions inv'; _complete_reins; echo ${COMPREPLY[@]}\n";

        assertThat(Finished.run(new ProcessBuilder("bash"), script).out().strip())
                .isEqualTo("invoke");
    }

    private static Finished follow(String text, String lead) {
        String command = text.substring(text.lastIndexOf(lead + "reins ") + lead.length() + "reins ".length());
        return Finished.reins(List.of(command.strip().split(" ")));
    }

    private static Finished reins(String... words) {
        return Finished.reins(Stream.concat(
                        Stream.of(words), Stream.of("--socket", scratch.socket().toString()))
                .toList());
    }

    private static ProcessBuilder process(String... words) {
        ProcessBuilder command = RunningCore.reins(Map.of(), words);
        command.command().addAll(List.of("--socket", scratch.socket().toString()));
        return command;
    }
}
