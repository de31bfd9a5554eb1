package dev.reins.app.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.Main;
import dev.reins.engine.json.Json;
import dev.reins.engine.testing.Eventually;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import tools.jackson.databind.JsonNode;

/** A command that has run to its end. */
public record Finished(int status, String out, String err) {
    public static Finished run(ProcessBuilder command, String input) throws IOException, InterruptedException {
        Process process = command.start();
        try {
            CompletableFuture<String> out = textOf(process.getInputStream());
            CompletableFuture<String> err = textOf(process.getErrorStream());
            try (OutputStream in = process.getOutputStream()) {
                in.write(input.getBytes(StandardCharsets.UTF_8));
            }
            assertThat(process.waitFor(Eventually.PATIENCE))
                    .as("the command ends")
                    .isTrue();
            return new Finished(process.exitValue(), out.join(), err.join());
        } finally {
            process.destroyForcibly();
        }
    }

    /** Runs a {@code reins} command in this process, which saves starting Java. */
    public static Finished reins(List<String> arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Main.run(new PrintWriter(out), new PrintWriter(err), arguments.toArray(String[]::new));
        return new Finished(status, out.toString(), err.toString());
    }

    public JsonNode json() {
        return Json.MAPPER.readTree(out);
    }

    private static CompletableFuture<String> textOf(InputStream stream) {
        return CompletableFuture.supplyAsync(
                () -> {
                    try {
                        // A file stream's own readAllBytes seeks, which fails on a pipe under Wine.
                        return new String(new BufferedInputStream(stream).readAllBytes(), StandardCharsets.UTF_8);
                    } catch (IOException failure) {
                        throw new UncheckedIOException(failure);
                    }
                },
                task -> Thread.ofPlatform().daemon().start(task));
    }
}
