package dev.reins.app.console;

import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.ConsoleHost;
import dev.reins.app.console.core.Dialogs;
import dev.reins.app.console.core.Invoker;
import dev.reins.app.console.core.Launches;
import dev.reins.app.console.core.Memory;
import dev.reins.app.console.core.Navigation;
import dev.reins.app.console.core.Notices;
import dev.reins.app.console.core.OwnerColours;
import dev.reins.app.console.core.Pacemaker;
import dev.reins.app.console.core.Pulse;
import dev.reins.app.console.core.Snapshot;
import dev.reins.app.console.core.TargetPicker;
import dev.reins.app.console.core.Theme;
import dev.reins.app.console.core.Threads;
import dev.reins.app.console.core.Unsaved;
import dev.reins.app.console.shell.Closing;
import dev.reins.app.console.shell.FocusReturn;
import dev.reins.app.console.shell.MainWindow;
import dev.reins.app.console.shell.Placement;
import dev.reins.app.console.sign.Indicator;
import dev.reins.app.console.sign.PromptNotification;
import dev.reins.app.console.sign.Sign;
import dev.reins.app.console.timeline.LiveTimeline;
import dev.reins.app.console.timeline.model.Navigator;
import dev.reins.engine.caller.Caller;
import dev.reins.engine.core.Engine;
import dev.reins.engine.json.Json;
import dev.reins.engine.provider.session.SessionActions;
import dev.reins.engine.time.Futures;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.Observable;
import javafx.scene.image.Image;
import javafx.scene.input.InputEvent;
import javafx.stage.Stage;

/** One console window on one running instance. */
public final class Console {
    private final ConsoleContext context;
    private final Stage stage = new Stage();
    private final CompletableFuture<Void> closed = new CompletableFuture<>();
    private final CompletableFuture<Void> drawn = new CompletableFuture<>();

    private Console(ConsoleHost host) {
        context = contextOn(host);
        Placement.keep(stage, context.memory());
        Navigator session = LiveTimeline.follow(context);
        MainWindow window = new MainWindow(context, Pages.of(context, session), session.timeline());
        stage.setScene(window.scene(stage.getWidth(), stage.getHeight()));
        stage.getIcons().add(new Image(Theme.asset("icon/reins-64.png")));
        context.pulse()
                .watch(Snapshot::openPrompts, count -> stage.setTitle(count == 0 ? "Reins" : "(" + count + ") Reins"));
        FocusReturn.keep(context, stage);

        List<Sign> signs = List.of(Indicator.keep(context), PromptNotification.keep(context, stage));

        Pacemaker pacemaker = new Pacemaker(context);
        hurryOnInput();
        noteWhenDrawn();
        Closing.guard(context, stage);
        stage.setOnHidden(_ -> {
            pacemaker.close();
            signs.forEach(Sign::close);
            closed.complete(null);
        });

        stage.show();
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

    /** Returns when the window has drawn itself, or has closed. */
    public void awaitDrawn() {
        CompletableFuture.anyOf(drawn, closed).join();
    }

    /** Returns when the window has closed, agents' input has ended, and the layout is saved. */
    public void awaitClosed() {
        closed.join();
        try {
            context.engine()
                    .broker()
                    .start(Caller.CONSOLE, SessionActions.PROVIDER, "disarm", Json.MAPPER.createObjectNode());
        } finally {
            context.memory().save();
        }
    }

    private static ConsoleContext contextOn(ConsoleHost host) {
        Engine engine = host.engine();
        Memory memory = new Memory(host.instance().dataDirectory().resolve("console.json"));
        Threads threads = new Threads(engine.workers(), Platform::runLater);
        Notices notices = new Notices();
        Theme theme = new Theme(memory.flag("dark", true));
        theme.dark().subscribe((_, dark) -> memory.put("dark", dark));
        return new ConsoleContext(
                host,
                new Pulse(Snapshot.of(engine)),
                threads,
                new Invoker(engine, threads, notices),
                notices,
                new Dialogs(),
                new Navigation(),
                new Launches(threads),
                new TargetPicker(),
                theme,
                new OwnerColours(),
                new Unsaved(),
                memory);
    }

    private void hurryOnInput() {
        Pulse pulse = context.pulse();
        stage.addEventFilter(InputEvent.ANY, _ -> pulse.hurry());
        Stream.<Observable>of(
                        stage.widthProperty(),
                        stage.heightProperty(),
                        stage.focusedProperty(),
                        context.navigation().page())
                .forEach(changing -> changing.subscribe(pulse::hurry));
    }

    /** The first frame lays the window out, and the second waits until that has been rendered. */
    private void noteWhenDrawn() {
        AtomicInteger beats = new AtomicInteger();
        Runnable stop = context.pulse().each(_ -> {
            if (beats.incrementAndGet() == 3) {
                drawn.complete(null);
            }
            context.pulse().hurry();
        });
        Futures.whenDone(drawn, stop);
    }
}
