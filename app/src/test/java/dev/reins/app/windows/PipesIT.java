package dev.reins.app.windows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reins.app.testing.RunningCore;
import dev.reins.app.wire.PipeAddress;
import dev.reins.app.wire.client.Requests;
import dev.reins.app.wire.client.Unreachable;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.testing.Eventually;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class PipesIT {
    @TempDir
    static Path home;

    private static RunningCore core;

    @BeforeAll
    static void serve() {
        core = RunningCore.start(home, Map.of(), RunningCore.TRUSTING, List.of());
    }

    @AfterAll
    static void stop() {
        core.close();
    }

    @Test
    void theAgentsPipeOffersNoneOfTheOwnersActions() {
        assertThatThrownBy(() -> core.agent("player").run("session", "resume", Map.of()))
                .isInstanceOf(Refusal.class);
        assertThat(core.owner().state().get("pid").asLong()).isEqualTo(core.pid());
    }

    @Test
    void aClientThatHasFinishedSendingStillGetsEveryAnswer() {
        try (WireClient client = WireClient.connect(core.instance().agentSocket())) {
            client.send(Requests.invoke("session", "wait_armed", Map.of(), 300));
            client.send(Requests.hello("last", false));
            client.finishSending();

            assertThat(client.receive().at("/answer/id").asString()).isEqualTo("wait_armed");
            assertThat(client.receive().at("/answer/name").asString()).isEqualTo("last");
            assertThat(client.receiveLine()).isNull();
        }
    }

    @Test
    void aRequestOfManyBuffersArrivesWholeAndOneTooLargeIsRefused() {
        try (WireClient client = WireClient.connect(core.instance().agentSocket())) {
            client.sendLine(("{\"op\":" + " ".repeat(900_000) + "\"windows\"}").getBytes(StandardCharsets.UTF_8));
            assertThat(client.receive().at("/answer/windows").isArray()).isTrue();

            client.sendLine(("{\"op\":" + " ".repeat(1_100_000) + "\"windows\"}").getBytes(StandardCharsets.UTF_8));
            assertThat(client.receive().at("/err/code").asString()).isEqualTo("request_too_large");
        }
    }

    @Test
    void manyClientsConnectAtOnce() {
        List<CompletableFuture<String>> names = IntStream.range(0, 24)
                .mapToObj(i -> CompletableFuture.supplyAsync(
                        () -> {
                            try (WireClient client =
                                    WireClient.connect(core.instance().agentSocket())) {
                                return client.call(Requests.hello("n" + i, false))
                                        .get("name")
                                        .asString();
                            }
                        },
                        task -> Thread.ofPlatform().start(task)))
                .toList();

        assertThat(names.stream().map(CompletableFuture::join).distinct()).hasSize(24);
    }

    @Test
    void closingAClientWakesItsReader() {
        WireClient client = WireClient.connect(core.instance().agentSocket(), "quiet");
        client.waitWithoutLimit();
        assertThat(client.isQuiet()).isTrue();
        CompletableFuture<JsonNode> read = CompletableFuture.supplyAsync(client::receive);

        client.close();

        assertThat(read).failsWithin(Eventually.PATIENCE).withThrowableThat().withCauseInstanceOf(Unreachable.class);
    }

    @Test
    void aFileThatNamesNoPipeIsRefused() throws IOException {
        Path stale = Files.writeString(home.resolve("stale.sock"), PipeAddress.newName());
        Path wrong = Files.writeString(
                home.resolve("wrong.sock"), home.resolve("core.log").toString());

        assertThatThrownBy(() -> WireClient.connect(stale)).hasMessageContaining("nothing listens there");
        assertThatThrownBy(() -> WireClient.connect(wrong)).hasMessageContaining("names no pipe");
    }
}
