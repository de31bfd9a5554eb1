package dev.reins.app.console.connect;

import dev.reins.app.command.Typed;
import dev.reins.app.instance.Instance;
import dev.reins.engine.json.Json;
import dev.reins.platform.Platform;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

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
        List<String> words = serverWords(program, instance);
        return switch (this) {
            case CLAUDE_CODE ->
                "claude mcp add reins -- " + words.stream().map(Typed::quoted).collect(Collectors.joining(" "));
            case MCP ->
                Json.MAPPER.writeValueAsString(Map.of(
                        "mcpServers", Map.of("reins", new Server(words.getFirst(), words.subList(1, words.size())))));
            case SHELL -> Typed.quoted(program) + " actions list" + instance.option();
        };
    }

    /** MCP clients start a server without a shell, and on Windows only a shell can run reins.cmd. */
    private static List<String> serverWords(String program, Instance instance) {
        List<String> words = new ArrayList<>(Platform.isWindows() ? List.of("cmd", "/d", "/c", "call") : List.of());
        words.addAll(List.of(program, "mcp"));
        Optional.ofNullable(instance.name()).ifPresent(name -> words.addAll(List.of("--instance", name)));
        return words;
    }
}
