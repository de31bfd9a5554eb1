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
        Thread.currentThread().setUncaughtExceptionHandler((_, failure) -> report(failure));
        Theme.loadFonts();
        STARTED.complete(null);
    }

    /** On a signal JavaFX disposes of its renderer under the frame in hand, which then fails to no one's harm. */
    private static void report(Throwable failure) {
        if (!isShuttingDown()) {
            System.getLogger("dev.reins.console")
                    .log(System.Logger.Level.ERROR, "The console failed to do something", failure);
        }
    }

    private static boolean isShuttingDown() {
        try {
            Runtime.getRuntime().removeShutdownHook(Thread.currentThread());
            return false;
        } catch (IllegalStateException _) {
            return true;
        }
    }
}
