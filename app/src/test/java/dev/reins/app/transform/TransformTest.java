package dev.reins.app.transform;

import static dev.reins.engine.testing.Rig.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.reins.app.testing.ModelServer;
import dev.reins.app.testing.RunningCore;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class TransformTest {
    private static ModelServer model;
    private static RunningCore core;

    @BeforeAll
    static void start(@TempDir Path home) throws IOException {
        model = new ModelServer();
        core = RunningCore.start(home, Map.of(), model.settings(), List.of());
    }

    @AfterAll
    static void stop() {
        core.close();
        model.close();
    }

    @BeforeEach
    void forget() {
        model.requests.clear();
    }

    private static JsonNode run(String id, String args) {
        return core.owner().run("transform", id, json(args));
    }

    private static Code refusalOf(String id, String args) {
        return catchThrowableOfType(Refusal.class, () -> run(id, args)).code();
    }

    @Test
    void answerThatMissesTheSchemaIsRepairedOnce() {
        model.willSay("{\"hits\":\"three\"}", "```json\n{\"hits\":3}\n```");
        assertThat(
                        run(
                                "extract",
                                "{'input':'Three hits','schema':{'type':'object','properties':{'hits':{'type':'integer'},'pattern':{'type':'string'}}}}"))
                .isEqualTo(json("{'value':{'hits':3}}"));
        assertThat(model.requests
                        .getFirst()
                        .at("/response_format/json_schema/schema/type")
                        .asString())
                .isEqualTo("object");
        assertThat(model.requests.getLast().at("/messages/3/content").asString())
                .contains("hits");
    }

    @Test
    void secondMissFailsAndIsNeverGuessedAt() {
        model.willSay("\"drawn\"", "won");
        assertThat(refusalOf("classify", "{'input':'x','labels':['won','lost']}"))
                .isEqualTo(Code.INVALID_MODEL_OUTPUT);
        assertThat(model.requests).hasSize(2);
    }

    @Test
    void eachTransformReturnsItsShape() {
        model.willSay("[\"a\",\"b\"]", "Bonjour", "x".repeat(21), "Brief");
        assertThat(run("classify", "{'input':'x','labels':['a','b'],'multi':true}"))
                .isEqualTo(json("{'labels':['a','b']}"));
        assertThat(run("freeform", "{'input':'Hello','instruction':'In French.'}"))
                .isEqualTo(json("{'text':'Bonjour'}"));
        assertThat(run("summarise", "{'resource':'previous','length':20}")).isEqualTo(json("{'text':'Brief'}"));
        assertThat(model.requests.getLast().at("/messages/1/content").asString())
                .isEqualTo("Bonjour");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "503|{\"error\":{\"code\":503,\"message\":\"Loading model\",\"type\":\"unavailable_error\"}}|MODEL_UNAVAILABLE",
                "400|{\"error\":{\"code\":400,\"message\":\"Too long\",\"type\":\"exceed_context_size_error\"}}|INPUT_TOO_LARGE",
                "404|{\"error\":\"model not found\"}|MODEL_UNAVAILABLE",
                "429|{}|BUSY",
                "200|<html>|MODEL_UNAVAILABLE",
                "0|-|TIMED_OUT"
            })
    void endpointsErrorBecomesItsCode(int status, String body, Code code) {
        model.willReply(status, body);
        assertThat(refusalOf("summarise", "{'input':'x'}")).isEqualTo(code);
    }

    @Test
    void oversizedReplyIsNotRead() {
        model.willSay("x".repeat(2 << 20));
        assertThat(refusalOf("freeform", "{'input':'x','instruction':'x'}")).isEqualTo(Code.MODEL_UNAVAILABLE);
    }

    @Test
    void whatIsTooLargeOrNoPlainSchemaNeverReachesTheModel() {
        assertThat(refusalOf("summarise", "{'input':'" + "x".repeat(32_001) + "'}"))
                .isEqualTo(Code.INPUT_TOO_LARGE);
        for (String schema :
                List.of("{'type':7}", "{'items':{'$ref':'#'}}", "{'properties':{'pattern':{'pattern':'(a+)+'}}}")) {
            assertThat(refusalOf("extract", "{'input':'x','schema':" + schema + "}"))
                    .isEqualTo(Code.INVALID_ARGUMENTS);
        }
        assertThat(model.requests).isEmpty();
    }
}
