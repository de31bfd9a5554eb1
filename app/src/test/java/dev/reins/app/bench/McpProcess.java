package dev.reins.app.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.engine.json.Json;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import tools.jackson.databind.node.ObjectNode;

/** {@code reins mcp}, spoken to line by line, so that no client library's time counts. */
final class McpProcess implements AutoCloseable {
    private final Process process;
    private int lastId;

    McpProcess(ProcessBuilder command) throws IOException {
        process = command.redirectError(ProcessBuilder.Redirect.INHERIT).start();
    }

    /** The answer as it came. */
    String call(String tool, Map<String, ?> arguments) throws IOException {
        ObjectNode request = Json.MAPPER
                .createObjectNode()
                .put("jsonrpc", "2.0")
                .put("id", ++lastId)
                .put("method", "tools/call");
        request.putObject("params").put("name", tool).putPOJO("arguments", arguments);
        process.outputWriter(StandardCharsets.UTF_8)
                .append(Json.MAPPER.writeValueAsString(request))
                .append('\n')
                .flush();
        String answer = process.inputReader(StandardCharsets.UTF_8).readLine();
        assertThat(answer).contains("\"result\"").doesNotContain("\"isError\":true");
        return answer;
    }

    @Override
    public void close() {
        process.destroy();
    }
}
