package dev.reins.app.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.testing.Finished;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.catalogue.ListRequest;
import dev.reins.engine.input.Key;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** One of the interfaces that an agent calls Reins through. Each call returns once its whole answer is there. */
sealed interface Way extends AutoCloseable {
    /** Builds {@code reins} commands that meet the engine. */
    interface Commands {
        ProcessBuilder of(String... words);
    }

    String name();

    /** How many calls give a steady median in a few seconds. */
    int runs();

    void pressKey(Key key) throws Exception;

    void observe() throws Exception;

    void list(String query) throws Exception;

    @Override
    void close();

    static List<Way> all(Path socket, Commands commands, Path scratch) throws IOException {
        return List.of(
                new Socket(WireClient.connect(socket, "bench")),
                new Mcp(new McpProcess(commands.of("mcp", "--socket", socket.toString()))),
                new Cli(commands, socket, scratch.resolve("frame.jpg")));
    }

    record Socket(WireClient agent) implements Way {
        @Override
        public String name() {
            return "socket";
        }

        @Override
        public int runs() {
            return 100;
        }

        @Override
        public void pressKey(Key key) {
            agent.invoke("input", "press_key", Map.of("key", key.code()), 0);
        }

        @Override
        public void observe() {
            assertThat(agent.run("screen", "observe", Map.of()).has("image_base64"))
                    .isTrue();
        }

        @Override
        public void list(String query) {
            ListRequest usualPage = new ListRequest(query, ListRequest.DEFAULT_LIMIT, null, false, false, 0, null);
            assertThat(agent.enumerate(usualPage).actions()).isNotEmpty();
        }

        @Override
        public void close() {
            agent.close();
        }
    }

    record Mcp(McpProcess server) implements Way {
        @Override
        public String name() {
            return "MCP";
        }

        @Override
        public int runs() {
            return 60;
        }

        @Override
        public void pressKey(Key key) throws IOException {
            Map<String, ?> step = Map.of("id", "press_key", "args", Map.of("key", key.code()));
            server.call("act", Map.of("steps", List.of(step), "observe", false));
        }

        @Override
        public void observe() throws IOException {
            assertThat(server.call("observe", Map.of())).contains("image/jpeg");
        }

        @Override
        public void list(String query) throws IOException {
            assertThat(server.call("list_actions", Map.of("query", query))).contains("take-");
        }

        @Override
        public void close() {
            server.close();
        }
    }

    record Cli(Commands commands, Path socket, Path image) implements Way {
        @Override
        public String name() {
            return "CLI";
        }

        @Override
        public int runs() {
            return 10;
        }

        @Override
        public void pressKey(Key key) throws Exception {
            run("actions", "invoke", "input", "press_key", "key=" + key.code());
        }

        @Override
        public void observe() throws Exception {
            run("actions", "invoke", "screen", "observe", "--wait", "--image", image.toString());
        }

        @Override
        public void list(String query) throws Exception {
            run("actions", "list", query);
        }

        @Override
        public void close() {}

        private void run(String... words) throws Exception {
            ProcessBuilder command = commands.of(words);
            command.command().add("--socket=" + socket);
            Finished finished = Finished.run(command, "");
            assertThat(finished.status()).as(finished.err()).isZero();
        }
    }
}
