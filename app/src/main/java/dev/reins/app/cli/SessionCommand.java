package dev.reins.app.cli;

import dev.reins.app.command.Failure;
import dev.reins.app.command.Harmless;
import dev.reins.app.wire.client.Unreachable;
import dev.reins.app.wire.client.WireClient;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import picocli.CommandLine.Command;

@Command(description = "Send each line of standard input as a request over one connection, and print each answer.")
final class SessionCommand extends ClientCommand {
    private volatile boolean inputEnded;

    @Override
    int run(WireClient engine) {
        engine.waitWithoutLimit();
        // Requests go out while answers are awaited, so that a panic can overtake a wait.
        Thread.ofPlatform().name("reins-stdin").daemon().start(() -> forwardInput(engine));
        for (byte[] line = engine.receiveLine(); line != null; line = engine.receiveLine()) {
            out().println(Harmless.json(new String(line, StandardCharsets.UTF_8)));
        }
        if (!inputEnded) {
            throw Failure.usage("Reins closed the connection.");
        }
        return SUCCESS;
    }

    private void forwardInput(WireClient engine) {
        try {
            byte[] buffer = new byte[8192];
            for (int count = System.in.read(buffer); count >= 0; count = System.in.read(buffer)) {
                engine.sendBytes(Arrays.copyOf(buffer, count));
            }
            inputEnded = true;
            engine.finishSending();
        } catch (IOException | Unreachable _) {
            engine.close();
        }
    }
}
