package dev.reins.app.hosts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reins.app.testing.Desk;
import dev.reins.app.testing.RunningCore;
import dev.reins.app.wire.client.Requests;
import dev.reins.engine.action.ParamType;
import dev.reins.engine.action.Row;
import dev.reins.engine.action.Update;
import dev.reins.engine.broker.Invocation;
import dev.reins.engine.catalogue.ListRequest;
import dev.reins.engine.catalogue.Listing;
import dev.reins.engine.catalogue.Provider;
import dev.reins.engine.json.Json;
import dev.reins.engine.testing.Eventually;
import dev.reins.platform.testing.TestDisplay;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.Channels;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class LinkedHostsTest {
    @TempDir
    Path home;

    static String link(String name, Desk desk) {
        return link(name, desk.core.instance().ownerSocket());
    }

    private static String link(String name, Path socket) {
        return "[[hosts]]\nname = '%s'\nsocket = '%s'\n".formatted(name, socket);
    }

    private RunningCore supervisor(String settings) {
        return RunningCore.start(home.resolve("s"), Map.of(), settings, List.of());
    }

    @Test
    void hostsActionsPromptsAndJobsAreTheOwnersAloneAndAHostThatIsAwayMakesTheListingIncomplete() {
        try (Desk far = new Desk(TestDisplay.start(), home.resolve("f"), "");
                RunningCore near = supervisor(link("far", far))) {
            long job = far.agent
                    .invoke("input", "hold_key", Map.of("key", "KeyW", "duration_ms", 20_000), 0)
                    .receipt()
                    .brokerInvocationId();
            Row allow = near.awaitRow("far allow-once");
            assertThat(near.agent("ann").enumerate(ListRequest.of("")).actions())
                    .noneMatch(row -> row.provider().equals("far"));
            assertThatThrownBy(() -> near.agent("ann").run("far", allow.id(), Map.of("confirm", true)))
                    .hasMessageContaining("no action");
            near.owner().run("far", allow.id(), Map.of("confirm", true));
            Eventually.passes(() -> assertThat(near.owner()
                            .run("far", "state", Map.of())
                            .at("/held/0/input")
                            .asString(""))
                    .isEqualTo("KeyW"));

            assertThat(near.owner()
                            .run("far", "session/jobs", Map.of())
                            .get("jobs")
                            .findValuesAsString("invocation_id"))
                    .contains(String.valueOf(job));
            near.owner().run("far", "input/cancel", Map.of("invocation_id", job));
            assertThat(far.agent.status(job, 5000).receipt().update()).isInstanceOf(Update.Cancelled.class);

            Invocation.Receipt invited = near.owner()
                    .invoke(
                            "far",
                            "members/invitation.create",
                            Map.of("name", "cy", "role", "player", "confirm", true),
                            20_000)
                    .receipt();
            assertThat(invited.update())
                    .isInstanceOfSatisfying(
                            Update.Succeeded.class,
                            done -> assertThat(done.output().value().has("token"))
                                    .isTrue());
            assertThatThrownBy(() -> near.owner().status(invited.brokerInvocationId(), 0))
                    .hasMessageContaining("no job");

            far.core.kill();
            Eventually.passes(() -> assertThat(near.owner()
                            .enumerate(ListRequest.of(""))
                            .completion()
                            .incomplete())
                    .containsExactly(new Listing.Incomplete("far", Provider.Gap.UNAVAILABLE)));
            assertThat(near.agent("bob").enumerate(ListRequest.of("")).complete())
                    .isTrue();
        }
    }

    @Test
    void anotherProgramsDialectIsUnderstoodThroughAllItsPages() throws IOException {
        Path socket = home.resolve("tilo.sock");
        try (ServerSocketChannel server =
                ServerSocketChannel.open(StandardProtocolFamily.UNIX).bind(UnixDomainSocketAddress.of(socket))) {
            Thread.ofVirtual().start(() -> accept(server));
            try (RunningCore near = supervisor(link("device", socket))) {
                assertThat(near.awaitRow("device unlock").params().getFirst().type())
                        .isEqualTo(ParamType.SECRET);
                assertThat(near.owner()
                                .run("device", "session-lock/unlock", Map.of("password", "hunter2"))
                                .at("/receipt/update/length")
                                .asInt())
                        .isEqualTo(7);
                assertThat(near.owner()
                                .run("device", "actions/terminal", Map.of())
                                .at("/action/id")
                                .asString())
                        .isEqualTo("terminal");
                assertThat(near.owner().run("device", "state", Map.of()).has("workspace_tree"))
                        .isTrue();
                assertThat(near.owner().call(Requests.stateDump(true)).toString())
                        .contains("[secret]")
                        .doesNotContain("hunter2");
            }
        }
    }

    private static void accept(ServerSocketChannel server) {
        try {
            while (true) {
                SocketChannel client = server.accept();
                Thread.ofVirtual().start(() -> serve(client));
            }
        } catch (IOException _) {
            // The test is over.
        }
    }

    private static void serve(SocketChannel client) {
        try (BufferedReader in = new BufferedReader(Channels.newReader(client, StandardCharsets.UTF_8));
                Writer out = Channels.newWriter(client, StandardCharsets.UTF_8)) {
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                out.write(replyTo(Json.MAPPER.readTree(line)).replace('\'', '"') + "\n");
                out.flush();
            }
        } catch (IOException _) {
            // The client has gone.
        }
    }

    private static String replyTo(JsonNode request) {
        return switch (request.get("op").asString()) {
            case "actions_enumerate" ->
                request.hasNonNull("cursor")
                        ? "{'answer':{'revision':'r','next_cursor':null,'actions':[{'provider':'session-lock','id':'unlock','title':'Unlock','subtitle':null,'params':[{'name':'password','ty':'Secret','required':true}]}]}}"
                        : "{'answer':{'revision':'r','next_cursor':'1.r','actions':[{'provider':'actions','id':'terminal','title':'Terminal','contract':{'risk':{'odd':1}}}]}}";
            case "actions_invoke" ->
                "{'answer':{'action':{'provider':%s,'id':%s},'receipt':{'update':{'state':'accepted','length':%d}}}}"
                        .formatted(
                                request.get("provider"),
                                request.get("id"),
                                request.at("/args/password").asString("").length());
            case "state_dump" -> "{'state':{'workspace_tree':{}}}";
            default -> "{'err':{'code':'unknown_op','message':'No.'}}";
        };
    }
}
