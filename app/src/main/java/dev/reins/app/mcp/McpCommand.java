package dev.reins.app.mcp;

import dev.reins.app.command.Failure;
import dev.reins.app.command.Harmless;
import dev.reins.app.instance.Instance;
import dev.reins.app.instance.InstanceOption;
import dev.reins.app.wire.client.Rows;
import dev.reins.app.wire.client.Unreachable;
import dev.reins.app.wire.client.WireClient;
import io.modelcontextprotocol.modern.McpSchema;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        description = "Serve MCP on standard input and output, as an agent.",
        footer = {"", "Example: claude mcp add reins -- reins mcp"})
public final class McpCommand implements Runnable {
    @Option(names = "--name", paramLabel = "NAME", description = "The agent's name (default: the MCP client's).")
    private @Nullable String name;

    @Option(names = "--socket", paramLabel = "PATH", description = "Use this socket, in place of the agent socket.")
    private @Nullable Path socket;

    @Option(names = "--selftest", description = "Check that the engine can be reached, list the tools, and exit.")
    private boolean selfTest;

    @Mixin
    private InstanceOption instance;

    @Spec
    private CommandSpec spec;

    @Override
    public void run() {
        Instance chosen = instance.instance();
        try (EngineLink link = new EngineLink(() -> socketOf(chosen), name)) {
            if (selfTest) {
                selfTest(link, chosen);
            } else {
                PrintStream protocol = System.out;
                // One stray line from a library would end the client's session.
                System.setOut(System.err);
                new McpService(link, protocol).serve(System.in);
            }
        }
    }

    private Path socketOf(Instance chosen) {
        if (socket != null) {
            return socket;
        }
        chosen.requireOwnRuntimeDirectory();
        return chosen.agentSocket();
    }

    private void selfTest(EngineLink link, Instance chosen) {
        PrintWriter out = spec.commandLine().getOut();
        try {
            String state =
                    link.use(WireClient::state).path("session").path("state").asString("");
            out.println(Harmless.line("Reached Reins at " + socketOf(chosen) + ". The session is " + state + "."));
            out.println("Actions: " + link.use(Rows::all).size());
            out.println("Tools: "
                    + new Toolbox(link, () -> {})
                            .definitions().stream().map(McpSchema.Tool::name).collect(Collectors.joining(", ")));
        } catch (Unreachable unreachable) {
            throw Failure.usage(unreachable.getMessage() + "\nStart it with: reins" + chosen.option());
        }
    }
}
