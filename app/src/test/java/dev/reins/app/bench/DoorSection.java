package dev.reins.app.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.launch.ScratchEngine;
import dev.reins.app.testing.Desk;
import dev.reins.app.testing.Finished;
import dev.reins.app.wire.client.Requests;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.catalogue.ListRequest;
import dev.reins.engine.json.Json;
import dev.reins.platform.testing.TestDisplay;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import tools.jackson.databind.JsonNode;

/** The ways in: a socket's round trip, a page of a large catalogue, the command line and MCP. */
final class DoorSection implements Section {
    private static final byte[] STATE = bytesOf(Requests.stateDump(false));

    @Override
    public String name() {
        return "door";
    }

    @Override
    public void run(Report report, Path scratch) throws Exception {
        try (Desk desk = new Desk(TestDisplay.start(), scratch)) {
            report.row("Socket round trip (state_dump), first calls", exchanges(desk.agent, STATE, 0, 20));
            Samples socket = exchanges(desk.agent, STATE, 3000, 5000);
            report.row("Socket round trip (state_dump)", socket).medianAtMost(0.1);
            report.row(
                    "Socket round trip (the whole catalogue)",
                    exchanges(desk.agent, bytesOf(Requests.enumerate(ListRequest.of(""))), 500, 1000));
            report.row("Whole CLI call (actions list)", calls(desk, "actions", "list"))
                    .medianAtMost(200);
            report.row(
                            "Whole CLI call (actions invoke)",
                            calls(desk, "actions", "invoke", "input", "press_key", "key=KeyW"))
                    .medianAtMost(200);
            mcp(report, desk, socket.median() + 2);
            report.row("Socket round trip, during a flood of 1 MiB requests", duringAFlood(desk));
        }
        try (ScratchEngine engine = new ScratchEngine(scratch);
                WireClient agent = WireClient.connect(engine.socket(), "bench")) {
            engine.offerMany(10_000);
            for (String query : List.of("", "take item")) {
                byte[] page = bytesOf(Requests.op("actions_enumerate").put("query", query));
                report.row(
                                "200 full rows of 10,000 actions" + (query.isEmpty() ? "" : ", ranked"),
                                exchanges(agent, page, 1000, 1000))
                        .medianAtMost(2);
            }
        }
    }

    /** From the write to the answer's last byte, so that the client's own parsing does not count. */
    private static Samples exchanges(WireClient agent, byte[] request, int warmUps, int runs) throws Exception {
        agent.call(Json.MAPPER.readTree(request));
        return Samples.timing(warmUps, runs, () -> {
            agent.sendLine(request);
            Objects.requireNonNull(agent.receiveLine());
        });
    }

    private static Samples duringAFlood(Desk desk) throws Exception {
        byte[] large = ("{\"op\":\"windows\",\"junk\":[" + "{\"a\":[]},".repeat(110_000) + "1]}")
                .getBytes(StandardCharsets.UTF_8);
        for (int i = 0; i < 100; i++) {
            desk.core.agent("flooder").sendLine(large);
        }
        Samples samples = new Samples();
        for (int i = 0; i < 1000; i++) {
            long start = System.nanoTime();
            desk.agent.state();
            samples.addNanos(System.nanoTime() - start);
            Thread.sleep(2);
        }
        return samples;
    }

    private static Samples calls(Desk desk, String... words) throws Exception {
        return Samples.timing(
                2,
                20,
                () -> assertThat(Finished.run(desk.core.reins(words), "").status())
                        .isZero());
    }

    private static void mcp(Report report, Desk desk, double limit) throws Exception {
        try (McpProcess server = new McpProcess(desk.core.reins("mcp"))) {
            Samples.Work call =
                    () -> assertThat(server.call("get_state", Map.of())).contains("armed");
            report.row("MCP server's start, to its first result", Samples.timing(0, 1, call));
            report.row("MCP tool call (get_state), first calls", Samples.timing(0, 20, call));
            report.row("MCP tool call (get_state)", Samples.timing(200, 1000, call))
                    .medianAtMost(limit);
        }
    }

    private static byte[] bytesOf(JsonNode request) {
        return Json.MAPPER.writeValueAsBytes(request);
    }
}
