package dev.reins.app.launch;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code reins console}, which is also what plain {@code reins} means. */
@Command(name = "console", description = "Open the console, which hosts the engine.")
public final class ConsoleCommand implements Callable<Integer> {
    @Mixin
    EngineOptions options = new EngineOptions();

    @Override
    public Integer call() {
        ConsoleLauncher.run(options.setup(true), (host, console) -> {
            if (options.namesGame()) {
                console.context().launches().follow(options.gameName(), () -> options.launchGame(host));
            }
        });
        return 0;
    }
}
