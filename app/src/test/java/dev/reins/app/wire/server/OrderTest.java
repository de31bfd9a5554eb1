package dev.reins.app.wire.server;

import static dev.reins.app.testing.Desk.args;
import static dev.reins.engine.input.Key.KEY_A;
import static dev.reins.engine.input.Key.KEY_W;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.reins.app.testing.Desk;
import dev.reins.app.wire.client.Receipts;
import dev.reins.app.wire.client.Requests;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.action.Update;
import dev.reins.engine.input.Key;
import dev.reins.engine.json.Json;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.testing.Eventually;
import dev.reins.platform.testing.Seen;
import dev.reins.platform.testing.TestDisplay;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** The order of answers, stops that overtake, and what ends with a connection. */
class OrderTest {
    private static final int LONG_MILLIS = 30_000;
    private static Desk desk;

    private final WireClient client = desk.core.agent("orderly");

    @BeforeAll
    static void start(@TempDir Path home) {
        desk = new Desk(TestDisplay.start(), home);
    }

    @AfterAll
    static void stop() {
        desk.close();
    }

    @AfterEach
    void letGo() {
        client.close();
        desk.core.owner().run("input", "release_all", args());
        desk.witness.awaitDown();
        desk.witness.forget();
    }

    @Test
    void answersComeInOrderBehindAWait() {
        client.send(Requests.invoke("input", "wait", args("duration_ms", 50), LONG_MILLIS));
        client.send(Requests.op("nonsense"));
        client.send(Requests.op("windows"));

        assertThat(nextState()).isEqualTo("succeeded");
        assertThat(client.receive().at("/err/code").asString()).isEqualTo("unknown_op");
        assertThat(client.receive().at("/answer/windows").findValuesAsString("title"))
                .containsExactly("Game");
    }

    @Test
    void thousandsOfPipelinedRequestsAreAllAnswered() {
        int count = 5000;
        CompletableFuture<Void> sent = CompletableFuture.runAsync(() ->
                IntStream.range(0, count).forEach(i -> client.send(Requests.hello("n" + i % 7, false))));

        for (int i = 0; i < count; i++) {
            assertThat(client.receive().at("/answer/name").asString("refused")).isEqualTo("n" + i % 7);
        }
        sent.join();
    }

    @ParameterizedTest
    @CsvSource({"input, release_all, {}", "input, cancel, {\"subgoal\":\"main\"}", "session, panic, {}"})
    void stopOvertakesAWaitAndWhatWasQueuedNeverPresses(String provider, String id, String args) {
        waitOnAHold();
        client.send(hold(KEY_A, 0));
        client.send(Requests.invoke(provider, id, Json.MAPPER.readTree(args), 0));

        desk.witness.awaitDown();
        assertThat(nextState()).isEqualTo("cancelled");
        assertThat(nextState()).isEqualTo(id.equals("panic") ? "not_armed" : "cancelled");
        assertThat(nextState()).isEqualTo("succeeded");
        assertThat(desk.witness.events()).noneMatch(seen -> seen.is(Seen.Kind.RAW_KEY_DOWN, KEY_A));
        desk.core.resume();
    }

    @Test
    void cancelByNumberOvertakesTheWaitForThatJob() {
        long job = Receipts.numberOf(client.call(hold(KEY_W, 0)));
        desk.witness.awaitDown(KEY_W);
        client.send(Requests.status(job, LONG_MILLIS));
        client.send(Requests.cancel(job, 0));

        assertThat(List.of(nextState(), nextState())).containsOnly("cancelled");
        desk.witness.awaitDown();
    }

    @Test
    void holdAndReleaseInOneWriteLeaveNothingDown() {
        byte[] both = (hold(KEY_W, 0) + "\n" + Requests.invoke("input", "release_all", args(), 0))
                .getBytes(StandardCharsets.UTF_8);
        for (int i = 0; i < 200; i++) {
            client.sendLine(both);
            long job = Receipts.numberOf(WireClient.contentOf(client.receive()));
            client.receive();

            assertThat(client.status(job, 5000).receipt().update()).isInstanceOf(Update.Cancelled.class);
        }
    }

    @Test
    void actionAfterAReleaseRuns() {
        waitOnAHold();
        client.send(Requests.invoke("input", "release_all", args(), 0));
        client.send(hold(KEY_A, 0));

        desk.witness.awaitDown(KEY_A);
    }

    @Test
    void resumeThatAPanicOvertookDoesNotUndoIt() {
        try (WireClient owner = WireClient.connect(desk.core.instance().ownerSocket())) {
            long job = Receipts.numberOf(client.call(hold(KEY_W, 0)));
            owner.send(Requests.status(job, LONG_MILLIS));
            owner.send(Requests.invoke("session", "resume", args(), LONG_MILLIS));
            owner.send(Requests.invoke("session", "panic", args(), 0));
            IntStream.range(0, 3).forEach(_ -> owner.receive());
        }

        assertThat(desk.core.session()).isEqualTo("halted: panic");
        desk.core.resume();
    }

    @Test
    void closingDuringAWaitReleasesAndDropsWhatWasQueued() {
        waitOnAHold();
        client.send(hold(KEY_A, 0));
        client.close();

        desk.witness.awaitDown();
        desk.run("wait", "duration_ms", 100);
        assertThat(desk.witness.events()).noneMatch(seen -> seen.is(Seen.Kind.RAW_KEY_DOWN, KEY_A));
    }

    @Test
    void clientThatHasFinishedSendingIsStillAnswered() {
        client.send(Requests.invoke("input", "hold_key", args("key", "KeyW", "duration_ms", 150), LONG_MILLIS));
        client.sendBytes("{\"op\":\"windows\"}".getBytes(StandardCharsets.UTF_8));
        client.finishSending();

        assertThat(nextState()).isEqualTo("succeeded");
        assertThat(client.receive().has("answer")).isTrue();
        assertThat(client.receiveLine()).isNull();
    }

    @Test
    void closingAfterFinishingSendingStillReleases() {
        waitOnAHold();
        client.finishSending();
        desk.run("wait", "duration_ms", 50);
        assertThat(desk.witness.down()).containsExactly(KEY_W);

        client.close();
        desk.witness.awaitDown();
    }

    @Test
    void detachedJobOutlivesItsConnectionAndIsItsAgentsAlone() {
        long job;
        try (WireClient once = WireClient.connect(desk.core.instance().agentSocket(), "orderly", true)) {
            job = Receipts.numberOf(once.call(hold(KEY_W, 0)));
        }

        assertThat(client.status(job, 100).receipt().update().isFinal()).isFalse();
        assertThat(catchThrowableOfType(Refusal.class, () -> desk.agent.cancel(job))
                        .code())
                .isEqualTo(Code.UNKNOWN_INVOCATION);
        assertThat(client.cancel(job).receipt().update()).isInstanceOf(Update.Cancelled.class);
    }

    @Test
    void callerWithNoHelloIsNamedAfterItsProgramAndNeedNotStayForTheAnswer() {
        try (WireClient once = WireClient.connect(desk.core.instance().agentSocket())) {
            once.send(hold(KEY_W, 0));
            desk.witness.awaitDown(KEY_W);
            once.send(hold(KEY_A, 0));
        }

        desk.witness.awaitDown(KEY_W, KEY_A);
        Eventually.passes(
                () -> assertThat(client.state().findValuesAsString("agent")).containsExactly("java", "java"));
    }

    private void waitOnAHold() {
        client.send(hold(KEY_W, LONG_MILLIS));
        desk.witness.awaitDown(KEY_W);
    }

    private static JsonNode hold(Key key, int waitMillis) {
        return Requests.invoke("input", "hold_key", args("key", key.code(), "duration_ms", LONG_MILLIS), waitMillis);
    }

    private String nextState() {
        JsonNode reply = client.receive();
        return reply.at(reply.has("err") ? "/err/code" : "/answer/receipt/update/state")
                .asString();
    }
}
