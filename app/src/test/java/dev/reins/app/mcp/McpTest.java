package dev.reins.app.mcp;

import static dev.reins.engine.input.Key.KEY_A;
import static dev.reins.engine.input.Key.KEY_W;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.reins.app.testing.Desk;
import dev.reins.engine.geometry.Point;
import dev.reins.engine.input.Button;
import dev.reins.engine.json.Json;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.testing.Eventually;
import dev.reins.platform.testing.Seen;
import dev.reins.platform.testing.TestDisplay;
import io.modelcontextprotocol.modern.client.McpClient;
import io.modelcontextprotocol.modern.client.transport.StdioMcpClientTransport;
import io.modelcontextprotocol.spec.McpError;
import io.modelcontextprotocol.spec.McpSchema;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class McpTest {
    private static final String LONG_HOLD = """
            {"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"act","arguments":\
            {"steps":[{"id":"hold_key","args":{"key":"KeyW","duration_ms":30000}},{"id":"press_key","args":{"key":"KeyA"}}]}}}""";

    private static Desk desk;
    private static Model model;

    @BeforeAll
    static void start(@TempDir Path home) {
        desk = new Desk(TestDisplay.start(), home);
        model = new Model(desk.core.reins("mcp"));
    }

    @AfterAll
    static void stop() {
        model.close();
        desk.close();
    }

    @BeforeEach
    void forget() {
        desk.witness.forget();
    }

    @Test
    void toolsAreOnesThatClientsKeepAndCarryTheDeclarations() {
        List<McpSchema.Tool> tools = model.client.listTools().tools();

        assertThat(tools)
                .extracting(McpSchema.Tool::name)
                .containsExactly(
                        "observe", "act", "list_actions", "invoke_action", "job_status", "cancel_job", "get_state");
        for (McpSchema.Tool tool : tools) {
            JsonNode schema = Json.MAPPER.valueToTree(tool.inputSchema());
            assertThat(schema.propertyNames()).contains("type").doesNotContain("oneOf", "anyOf", "allOf");
            assertThat(schema.findParents("maxItems")).allMatch(array -> array.has("items"));
            assertThat(tool.description()).hasSizeLessThan(2000);
        }
        assertThat(model.schemaOf("observe").get("properties").propertyNames()).contains("max_width", "marks");
        assertThat(model.schemaOf("act").toString()).contains("hold_key(key, duration_ms)");
    }

    @Test
    void examplesInTheDescriptionOfActWork() {
        String description = model.client.listTools().tools().get(1).description();

        assertThat(description.lines().filter(line -> line.startsWith("{")))
                .hasSize(3)
                .allSatisfy(example -> {
                    Model.Result result =
                            model.call("act", example.replace("640", "64").replace("360", "36"));
                    assertThat(result.isError()).as("%s", result.body()).isFalse();
                });
    }

    @Test
    void observeGivesAnImageAndItsPixelsAsStringsAreNumbers() throws IOException {
        Model.Result seen = model.call("observe", "{\"max_width\":\"400\"}");
        McpSchema.ImageContent image =
                (McpSchema.ImageContent) seen.whole().content().getLast();
        assertThat(ImageIO.read(new ByteArrayInputStream(Base64.getDecoder().decode(image.data())))
                        .getWidth())
                .isEqualTo(400);
        assertThat(seen.whole().structuredContent()).isNull();
        assertThat(seen.body().toString()).doesNotContain(ToolResult.IMAGE);

        model.call("invoke_action", """
                {"provider":"input","id":"click","args":{"x":"120","y":"60"},"wait_ms":"9000"}""");
        Point clicked = desk.witness.await(Seen.Kind.BUTTON_DOWN, Button.LEFT).point();
        assertThat(clicked.x()).isBetween(240, 241);
        assertThat(clicked.y()).isBetween(120, 121);
    }

    @Test
    void timedBatchOverlapsAndReturnsEachResultAndTheFrameAfter() {
        Model.Result turn = model.call("act", """
                {"steps":[{"id":"hold_key","args":{"key":"KeyW","duration_ms":600}},{"at_ms":"100","id":"press_key","args":{"key":"KeyA"}}]}""");

        assertThat(turn.body().at("/steps").findValuesAsString("state")).containsExactly("succeeded", "succeeded");
        assertThat(turn.whole().content()).last().isInstanceOf(McpSchema.ImageContent.class);
        assertThat(turn.at("/session/state")).isEqualTo("armed");
        assertThat(desk.witness.events(Seen.Kind.RAW_KEY_DOWN, Seen.Kind.RAW_KEY_UP))
                .extracting(Seen::input)
                .containsExactly(KEY_W, KEY_A, KEY_A, KEY_W);
    }

    @Test
    void framesAreTakenAmongTheStepsAndTimedOnesWaitTheirTurn() {
        Model.Result turn = model.call("act", """
                {"steps":[{"id":"press_key","args":{"key":"KeyA"}},{"id":"observe"},\
                {"at_ms":0,"id":"hold_key","args":{"key":"KeyW","duration_ms":50}},\
                {"id":"observe","args":{"max_width":200}},{"id":"press_key","args":{"key":"KeyA"}}]}""");

        assertThat(turn.body().findValuesAsString("width")).containsExactly("800", "200");
        assertThat(turn.whole().content()).hasSize(3);
        assertThat(desk.witness.events(Seen.Kind.RAW_KEY_DOWN, Seen.Kind.RAW_KEY_UP))
                .extracting(Seen::input)
                .containsExactly(KEY_A, KEY_A, KEY_W, KEY_W, KEY_A, KEY_A);
    }

    @Test
    void aTurnSaysLittleAndAMisspeltOneCostsNoFrame() {
        JsonNode turn = model.call("act", "{\"steps\":[{\"id\":\"press_key\",\"args\":{\"key\":\"a\"}}]}")
                .body();
        assertThat(turn.at("/steps/0/result").propertyNames()).containsExactly("elapsed_ms", "presses");
        assertThat(turn.get("frame").propertyNames()).isSubsetOf("observation", "width", "height", "changed");
        assertThat(turn.get("session").propertyNames()).containsExactly("state", "game");

        Model.Result misspelt = model.call("act", "{\"steps\":[{\"id\":\"press_key\"}]}");
        assertThat(misspelt.at("/steps/0/error/message")).startsWith("key is required");
        assertThat(misspelt.whole().content()).hasSize(1);
    }

    @Test
    void theWholeCatalogueIsALineForEachAction() {
        assertThat(model.call("list_actions", "{}")
                        .body()
                        .at("/by_provider/input")
                        .values())
                .extracting(JsonNode::asString)
                .contains("hold_key(key, duration_ms) Holds a key down for a time.")
                .anyMatch(line -> line.startsWith("double_click(TARGET, button?)"));
    }

    @Test
    void batchStopsAtARefusalWhichReachesTheModelIntact() {
        Model.Result turn = model.call("act", """
                {"observe":false,"steps":[{"id":"press_key","args":{"key":"KeyA"}},{"id":"press_key","args":{"key":"MetaLeft"}},{"id":"press_key","args":{"key":"KeyW"}}]}""");

        Refusal direct = catchThrowableOfType(Refusal.class, () -> desk.run("press_key", "key", "MetaLeft"));
        assertThat(turn.isError()).isTrue();
        assertThat(List.of(
                        turn.at("/steps/0/state"),
                        turn.at("/steps/1/error/code"),
                        turn.at("/steps/1/error/message"),
                        turn.at("/steps/2/state")))
                .containsExactly("succeeded", "denied_key", direct.getMessage(), "undelivered");
        assertThat(desk.witness.events(Seen.Kind.RAW_KEY_DOWN))
                .extracting(Seen::input)
                .containsExactly(KEY_A);
    }

    @Test
    void jobIsListedStartedFollowedAndCancelledUnderTheClientsName() {
        assertThat(model.call("list_actions", "{\"query\":\"hold_key\",\"cursor\":\"\"}")
                        .at("/actions/0/args/duration_ms"))
                .contains("1 to 30000");
        String job = "{\"wait_ms\":0,\"invocation_id\":%s}"
                .formatted(model.call("invoke_action", """
                {"provider":"input","id":"hold_key","args":{"key":"KeyW","duration_ms":30000},"wait_ms":0}""").at("/invocation_id"));
        desk.witness.awaitDown(KEY_W);
        Eventually.passes(() -> assertThat(model.call("get_state", "{}").body().findValuesAsString("agent"))
                .containsExactly("test-model"));
        assertThat(model.call("job_status", job).at("/next")).contains("has not ended");

        assertThat(model.call("cancel_job", job.replace("\"wait_ms\":0,", "")).isError())
                .isFalse();
        desk.witness.awaitDown();
        assertThat(model.call("job_status", job).at("/state")).isEqualTo("cancelled");
    }

    @Test
    void resourcesLeadFromApplicationsToActionsAndHideWhatTheGateHides() {
        assertThat(model.client.listResources().resources())
                .extracting(McpSchema.Resource::uri)
                .contains("reins://application/input", "reins://application/session")
                .doesNotContain("reins://application/grants");
        JsonNode object = model.read(
                model.read("reins://application/session").at("/objects/0/uri").asString());
        String panic = object.at("/actions/0/uri").asString();

        assertThat(model.read(panic).get("id").asString()).isEqualTo("panic");
        assertThatThrownBy(() -> model.read(panic.replace("panic", "resume")))
                .isInstanceOfSatisfying(
                        McpError.class,
                        error -> assertThat(error.getJsonRpcError().code()).isEqualTo(-32002));
    }

    @Test
    void clientOfTheStatelessRevisionIsServedToo() {
        try (StdioMcpClientTransport transport = StdioMcpClientTransport.builder(
                        Model.parametersOf(desk.core.reins("mcp", "--name", "modern")))
                .start()) {
            var client = McpClient.sync(transport).build();

            assertThat(client.discover().instructions()).contains("observe");
            assertThat(client.tool("act")
                            .arguments(
                                    Map.of("steps", List.of(Map.of("id", "press_key", "args", Map.of("key", "KeyA")))))
                            .call()
                            .isError())
                    .isFalse();
            desk.witness.await(Seen.Kind.RAW_KEY_DOWN, KEY_A);
        }
    }

    /** Spoken by hand, as the SDK's older client has no way to cancel. */
    @Test
    void cancelledCallAndClosedInputEachRelease() throws Exception {
        Process server = desk.core
                .reins("mcp")
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (PrintStream in = new PrintStream(server.getOutputStream(), true, StandardCharsets.UTF_8)) {
            in.println(LONG_HOLD);
            desk.witness.awaitDown(KEY_W);
            in.println("{\"jsonrpc\":\"2.0\",\"method\":\"notifications/cancelled\",\"params\":{\"requestId\":1}}");
            desk.witness.awaitDown();

            in.println(LONG_HOLD.replace("\"id\":1", "\"id\":2"));
            desk.witness.awaitDown(KEY_W);
            in.close();
            desk.witness.awaitDown();
            assertThat(server.waitFor(Eventually.PATIENCE)).isTrue();
            assertThat(server.exitValue()).isZero();
            assertThat(desk.witness.events()).noneMatch(seen -> seen.is(Seen.Kind.RAW_KEY_DOWN, KEY_A));
        } finally {
            server.destroyForcibly();
        }
    }
}
