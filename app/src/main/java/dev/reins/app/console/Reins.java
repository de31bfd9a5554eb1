package dev.reins.app.console;

import dev.reins.app.command.Failure;
import dev.reins.app.console.core.Theme;
import java.util.concurrent.CompletableFuture;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.stage.Stage;

/** JavaFX itself. Desktops know its windows by this class's name. */
public final class Reins extends Application {
    /** A logger that nothing refers to is collected, and forgets its filter. */
    private static final java.util.logging.Logger TOOLKIT_LOG = java.util.logging.Logger.getLogger("javafx");

    private static final CompletableFuture<Void> STARTED = new CompletableFuture<>();

    /** Once in a process. It needs no engine, so the two can start side by side. */
    public static CompletableFuture<Void> startToolkit() {
        // JavaFX warns of being on the class path, where it works, and where users can do nothing about it.
        TOOLKIT_LOG.setFilter(entry -> !entry.getMessage().startsWith("Unsupported JavaFX configuration"));
        Thread.ofPlatform()
                .daemon()
                .name("reins-toolkit")
                .uncaughtExceptionHandler((_, failure) -> STARTED.completeExceptionally(Failure.refused(
                        "The console cannot open its window (" + failure.getMessage()
                                + "). Run `reins doctor`, or use `reins serve`.",
                        failure)))
                .start(() -> launch(Reins.class));
        return STARTED;
    }

    @Override
    public void start(Stage unused) {
        Platform.setImplicitExit(false);
        LastWords.hush();
        Thread.currentThread().setUncaughtExceptionHandler((_, failure) -> report(failure));
        Theme.loadFonts();
        STARTED.complete(null);
    }

    private static void report(Throwable failure) {
        if (!LastWords.areBeingSpoken()) {
            System.getLogger("dev.reins.console")
                    .log(System.Logger.Level.ERROR, "The console failed to do something", failure);
        }
    }
}
