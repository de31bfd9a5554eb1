package dev.reins.app.wire.server;

import static dev.reins.app.testing.Desk.args;
import static dev.reins.engine.input.Key.KEY_W;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.reins.app.testing.Desk;
import dev.reins.app.wire.client.Requests;
import dev.reins.app.wire.client.Unreachable;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.catalogue.ListRequest;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.testing.Eventually;
import dev.reins.platform.testing.TestDisplay;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

class BadInputTest {
    private static Desk desk;

    private final WireClient client = desk.core.agent("careless");
    private final List<WireClient> flood = new ArrayList<>();

    @BeforeAll
    static void start(@TempDir Path home) {
        desk = new Desk(TestDisplay.start(), home);
    }

    @AfterAll
    static void stop() {
        String log = desk.core.log();
        desk.close();
        assertThat(log).doesNotContain("Exception");
    }

    @AfterEach
    void drain() {
        client.close();
        flood.forEach(WireClient::close);
        Eventually.holds("there is room again", () -> {
            try (WireClient late = WireClient.connect(desk.core.instance().agentSocket())) {
                late.send(Requests.op("windows"));
                return late.receive().has("answer");
            }
        });
    }

    static Stream<Object> wrongLines() {
        return Stream.of(
                arguments("{\"op\":", "parse_error", "not valid JSON"),
                arguments("{\"op\":\"windows\"} {}", "parse_error", "not valid JSON"),
                arguments("{\"op\":\"windows\",\"op\":\"hello\"}", "parse_error", "repeats a name"),
                arguments("[1]", "parse_error", "not an object"),
                arguments("null", "parse_error", "not an object"),
                arguments("[".repeat(100_000), "parse_error", "deeper than 64"),
                arguments("{\"op\":\"hello\",\"name\":\"\u00FF\"}", "parse_error", "UTF-8"),
                arguments("{\"op\":\"hello\",\"name\":\"\u00C0\u00AF\"}", "parse_error", "UTF-8"),
                arguments("x".repeat(3 << 20), "request_too_large", "1048576 bytes"),
                arguments("{}", "unknown_op", "actions_enumerate"),
                arguments("{\"op\":7}", "unknown_op", "names no op"),
                arguments("{\"op\":\"\\ud800\"}", "unknown_op", "There is no op"),
                arguments("{\"op\":\"key\",\"key\":\"w\"}", "not_permitted", "typed actions"),
                arguments("{\"op\":\"pointer_move\"}", "not_permitted", "typed actions"),
                arguments("{\"op\":\"screenshot\"}", "not_permitted", "typed actions"),
                arguments("{\"op\":\"hello\",\"name\":\"a\\nb\"}", "invalid_arguments", "one line"),
                arguments("{\"op\":\"hello\",\"token\":\"guess\"}", "not_permitted", "token"),
                arguments("{\"op\":\"actions_invoke\",\"id\":\"click\"}", "invalid_arguments", "provider is required"),
                arguments(
                        "{\"op\":\"actions_invoke\",\"provider\":\"input\",\"id\":\"click\",\"arguments\":{}}",
                        "invalid_arguments",
                        "args"),
                arguments("{\"op\":\"actions_status\",\"invocation_id\":1e400}", "invalid_arguments", "invocation_id"),
                arguments("{\"op\":\"events\",\"wait_ms\":-1}", "invalid_arguments", "wait_ms"),
                arguments("{\"op\":\"actions_enumerate\",\"cursor\":\"?\"}", "invalid_arguments", "cursor"));
    }

    @ParameterizedTest(name = "{index}: {1}, {2}")
    @MethodSource("wrongLines")
    void wrongLineIsRefusedWithItsCauseAndTheConnectionGoesOn(String line, String code, String cause) {
        client.sendLine(line.getBytes(StandardCharsets.ISO_8859_1));

        JsonNode refusal = client.receive().get("err");
        assertThat(refusal.get("code").asString()).isEqualTo(code);
        assertThat(refusal.get("message").asString()).contains(cause);
        assertThat(client.state().has("session")).isTrue();
    }

    @Test
    void lineAsWindowsToolsWriteItIsRead() {
        client.sendLine("\r\n\uFEFF{\"op\":\"actions_enumerate\",\"query\":\"\",\"cursor\":null}\r"
                .getBytes(StandardCharsets.UTF_8));

        assertThat(client.receive().at("/answer/count").asInt()).isPositive();
    }

    @Test
    void endlessLineIsRefusedBeforeItEnds() {
        client.sendBytes(new byte[Connection.MAX_REQUEST_BYTES + 1]);

        assertThat(client.receive().at("/err/code").asString()).isEqualTo("request_too_large");
    }

    @Test
    void floodOfWaitsIsRefusedPastTheLimitAndAPanicBehindItStillWorks() {
        long job = desk.hold(KEY_W);
        int sent = Backlog.MAX_WAITING + 50;
        IntStream.range(0, sent).forEach(_ -> desk.agent.send(Requests.status(job, 30_000)));
        desk.agent.send(Requests.invoke("session", "panic", args(), 0));

        desk.witness.awaitDown();
        assertThat(desk.agent.receive().toString()).as("why the hold ended").contains("panic");
        List<String> codes = Stream.generate(
                        () -> desk.agent.receive().at("/err/code").asString(""))
                .limit(sent)
                .toList();
        assertThat(codes.subList(0, Backlog.MAX_WAITING - 1)).containsOnly("");
        assertThat(codes.subList(Backlog.MAX_WAITING, sent - 1)).containsOnly("busy");
        desk.core.resume();
    }

    @Test
    void clientThatNeverReadsCanStillPanic() {
        desk.hold(KEY_W);
        IntStream.range(0, 2000).forEach(_ -> client.send(Requests.enumerate(ListRequest.of(""))));
        client.send(Requests.invoke("session", "panic", args(), 0));

        desk.witness.awaitDown();
        desk.core.resume();
    }

    @Test
    void clientThatNeverReadsAndNeverStopsIsCutOffAndLetsGo() {
        client.invoke("input", "hold_key", args("key", "KeyW", "duration_ms", 30_000), 0);
        desk.witness.awaitDown(KEY_W);

        assertThatThrownBy(() -> IntStream.range(0, 1_000_000).forEach(_ -> client.send(Requests.stateDump(false))))
                .isInstanceOf(Unreachable.class)
                .hasMessageNotContaining("timed out");
        desk.witness.awaitDown();
    }

    @Test
    void clientsThatLeaveWithoutReadingDisturbNobodyElse() {
        Path socket = desk.core.instance().agentSocket();
        for (int i = 0; i < 500; i++) {
            try (WireClient rude = WireClient.connect(socket)) {
                rude.send(Requests.enumerate(ListRequest.of("")));
                rude.send(Requests.stateDump(false));
            }
            try (WireClient polite = WireClient.connect(socket, "polite")) {
                assertThat(polite.state().at("/session/state").asString()).isEqualTo("armed");
            }
        }
    }

    @Test
    void floodOfConnectionsLocksOutNeitherTheOwnerNorAPanic() {
        desk.hold(KEY_W);
        Path socket = desk.core.instance().agentSocket();
        IntStream.range(0, 2 * Server.MAX_CONNECTIONS).forEach(_ -> flood.add(WireClient.connect(socket)));

        try (WireClient surplus = WireClient.connect(socket);
                WireClient owner = WireClient.connect(desk.core.instance().ownerSocket())) {
            assertThat(catchThrowableOfType(Refusal.class, surplus::state).code())
                    .isEqualTo(Code.BUSY);
            assertThat(owner.state().at("/session/state").asString()).isEqualTo("armed");
        }
        try (WireClient surplus = WireClient.connect(socket)) {
            surplus.run("session", "panic", args());
        }
        desk.witness.awaitDown();
        assertThat(flood.getLast().receive().at("/err/code").asString()).isEqualTo("busy");
        desk.core.resume();
    }
}
