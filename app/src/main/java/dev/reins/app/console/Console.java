package dev.reins.app.console;

import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.ConsoleHost;
import dev.reins.app.console.core.Dialogs;
import dev.reins.app.console.core.Invoker;
import dev.reins.app.console.core.Launches;
import dev.reins.app.console.core.Memory;
import dev.reins.app.console.core.Notices;
import dev.reins.app.console.core.OwnerColours;
import dev.reins.app.console.core.Pulse;
import dev.reins.app.console.core.Snapshot;
import dev.reins.app.console.core.TargetPicker;
import dev.reins.app.console.core.Theme;
import dev.reins.app.console.core.Threads;
import dev.reins.app.console.shell.MainWindow;
import dev.reins.engine.core.Engine;
import java.util.concurrent.CompletableFuture;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.stage.Stage;

/** One console window on one running instance. */
public final class Console {
    /** A logger that nothing refers to is collected, and forgets its filter. */
    private static final java.util.logging.Logger TOOLKIT_LOG = java.util.logging.Logger.getLogger("javafx");

    private final ConsoleContext context;
    private final Stage stage = new Stage();
    private final CompletableFuture<Void> closed = new CompletableFuture<>();

    private Console(ConsoleHost host) {
        Engine engine = host.engine();
        Memory memory = new Memory(host.instance().dataDirectory().resolve("console.json"));
        Threads threads = new Threads(engine.workers(), Platform::runLater);
        Notices notices = new Notices();
        Theme theme = new Theme(memory.flag("dark", true));
        context = new ConsoleContext(
                host,
                new Pulse(Snapshot.of(engine)),
                threads,
                new Invoker(engine, threads, notices),
                notices,
                new Dialogs(),
                new Launches(threads),
                new TargetPicker(),
                theme,
                new OwnerColours(),
                memory);
        Scene scene = new Scene(new MainWindow(context, Pages.of(context)).root(), 1280, 720);
        theme.dress(scene);
        stage.setScene(scene);
        AnimationTimer frames = new AnimationTimer() {
            @Override
            public void handle(long now) {
                context.pulse().beat(Snapshot.of(engine));
            }
        };
        stage.setOnHidden(_ -> {
            frames.stop();
            closed.complete(null);
        });
        frames.start();
        stage.show();
    }

    /** Starts JavaFX, once in a process. It needs no engine, so the two can start side by side. */
    public static void startToolkit() {
        // JavaFX warns of being on the class path, where it works, and where users can do nothing about it.
        TOOLKIT_LOG.setFilter(entry -> !entry.getMessage().startsWith("Unsupported JavaFX configuration"));
        Platform.setImplicitExit(false);
        Platform.startup(Theme::loadFonts);
    }

    /** Returns once the window shows. Not for the JavaFX thread. */
    public static Console open(ConsoleHost host) {
        return CompletableFuture.supplyAsync(() -> new Console(host), Platform::runLater)
                .join();
    }

    public ConsoleContext context() {
        return context;
    }

    public Stage stage() {
        return stage;
    }

    /** Returns when the window has closed, and its layout is saved. */
    public void awaitClosed() {
        closed.join();
        context.memory().save();
    }
}
