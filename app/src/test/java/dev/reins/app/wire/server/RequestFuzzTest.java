package dev.reins.app.wire.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.reins.app.testing.Fuzz;
import dev.reins.app.wire.LineReader;
import dev.reins.engine.action.Secret;
import dev.reins.engine.catalogue.ListRequest;
import dev.reins.engine.json.Json;
import dev.reins.engine.refusal.Code;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.node.ObjectNode;

class RequestFuzzTest {
    private static final int MAX_LINE_BYTES = 600;

    static Stream<byte[]> seeds() {
        return Fuzz.seeds(Stream.of(
                        "{'op':'hello','name':' scout ','token':'reins_1','detach':'true'}",
                        "\uFEFF{'op':'actions_enumerate','query':'key','limit':'5','cursor':'','detail':'COMPACT','include_programmatic':true,'after_revision':'0f'}\r\n",
                        "{'op':'actions_invoke','provider':'input','id':'look','args':{'dx':1.5e2,'to':[null]},'wait_ms':2e3,'revision':'1'}",
                        "{'op':'actions_invoke','provider':'input','id':'look','args':'{}'}",
                        "{'op':'actions_status','invocation_id':7}\n\n{'op':'actions_cancel','invocation_id':9223372036854775807}",
                        "{'op':'windows'}\n{'op':'state_dump','include_history':false}\n{'op':'events','after':3,'wait_ms':1}",
                        "{'op':'inject_key'}\n{'op':'windows','op':'events'}\n[1]\n{} {}\n{'op':'\\u001b[2J'}",
                        "{'op':'events','after':1e400}\n{'op':'events','after':'1e-400'}",
                        "[".repeat(100) + "\n" + "x".repeat(MAX_LINE_BYTES + 1) + "\n{'op':'windows'}")
                .map(text -> text.replace('\'', '"'))
                .toArray(String[]::new));
    }

    @MethodSource("seeds")
    @FuzzTest
    void eachLineIsRefusedOrIsARequestThatReadsBackTheSame(byte[] stream) throws IOException {
        LineReader reader = new LineReader(new ByteArrayInputStream(stream), MAX_LINE_BYTES);
        for (byte[] line : linesOf(stream)) {
            if (line.length > MAX_LINE_BYTES) {
                assertThatThrownBy(reader::next).isInstanceOf(LineReader.TooLong.class);
            } else {
                assertThat(reader.next()).isEqualTo(line);
                Fuzz.valueOrRefusal(
                                () -> RequestParser.parse(line),
                                refusal -> assertThat(refusal.code())
                                        .isIn(
                                                Code.PARSE_ERROR,
                                                Code.UNKNOWN_OP,
                                                Code.NOT_PERMITTED,
                                                Code.INVALID_ARGUMENTS))
                        .map(RequestFuzzTest::spelt)
                        .ifPresent(again ->
                                assertThat(spelt(RequestParser.parse(again))).isEqualTo(again));
            }
        }
        assertThat(reader.next()).isNull();
    }

    private static List<byte[]> linesOf(byte[] stream) {
        List<String> lines = List.of(new String(stream, StandardCharsets.ISO_8859_1).split("\n", -1));
        return lines.subList(0, lines.size() - (lines.getLast().isEmpty() ? 1 : 0)).stream()
                .map(line -> line.getBytes(StandardCharsets.ISO_8859_1))
                .toList();
    }

    private static byte[] spelt(Request request) {
        return Json.MAPPER.writeValueAsBytes(
                switch (request) {
                    case Request.Hello(String name, Secret token, boolean detach) ->
                        op("hello")
                                .put("name", name)
                                .put("token", token == null ? null : token.reveal())
                                .put("detach", detach);
                    case Request.Enumerate(ListRequest list) ->
                        op("actions_enumerate")
                                .put("query", list.query())
                                .put("limit", list.limit())
                                .put("cursor", list.cursor())
                                .put("detail", list.compact() ? "compact" : "full")
                                .put("include_programmatic", list.includeProgrammatic())
                                .put("wait_ms", list.waitMillis())
                                .put("after_revision", list.afterRevision());
                    case Request.Invoke call ->
                        op("actions_invoke")
                                .put("provider", call.provider())
                                .put("id", call.id())
                                .put("wait_ms", call.waitMillis())
                                .put("revision", call.revision())
                                .set("args", call.args().isMissingNode() ? null : call.args());
                    case Request.Status(long id, long wait) ->
                        op("actions_status").put("invocation_id", id).put("wait_ms", wait);
                    case Request.Cancel(long id, long wait) ->
                        op("actions_cancel").put("invocation_id", id).put("wait_ms", wait);
                    case Request.Windows() -> op("windows");
                    case Request.StateDump(boolean history) -> op("state_dump").put("include_history", history);
                    case Request.ReadEvents(long after, long wait) ->
                        op("events").put("after", after).put("wait_ms", wait);
                });
    }

    private static ObjectNode op(String name) {
        return Json.MAPPER.createObjectNode().put("op", name);
    }
}
