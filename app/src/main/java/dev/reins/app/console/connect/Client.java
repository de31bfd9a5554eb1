package dev.reins.app.console.connect;

import dev.reins.app.command.Typed;
import dev.reins.app.instance.Instance;
import dev.reins.engine.json.Json;
import java.util.List;
import java.util.Map;

/** A kind of agent, and what connects it to an instance. */
enum Client {
    CLAUDE_CODE("Claude Code", "Run this once in a terminal."),
    MCP("MCP config", "Add this to the client's servers."),
    SHELL("Shell", "Any program can use the same commands.");

    final String title;
    final String advice;

    Client(String title, String advice) {
        this.title = title;
        this.advice = advice;
    }

    record Server(String command, List<String> args) {}

    String line(String program, Instance instance) {
        String name = instance.name();
        return switch (this) {
            case CLAUDE_CODE -> "claude mcp add reins -- " + Typed.quoted(program) + " mcp" + instance.option();
            case MCP ->
                Json.MAPPER.writeValueAsString(Map.of(
                        "mcpServers",
                        Map.of(
                                "reins",
                                new Server(
                                        program, name == null ? List.of("mcp") : List.of("mcp", "--instance", name)))));
            case SHELL -> Typed.quoted(program) + " actions list" + instance.option();
        };
    }
}
